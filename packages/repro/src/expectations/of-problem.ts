import { editOf } from '@peek/analysis/dom/rrweb-codes';
import { sharedEvents } from '@peek/analysis/dom/shared-events';
import { PeekError } from '@peek/protocol/errors';
import { type ProblemRow, type Row, SLOW_INTERACTION_MS } from '@peek/protocol/rows';
import { REQUEST_HEADER } from '@peek/protocol/server-log';
import type { Recording } from '@peek/store/recording';
import { messagePattern, requestPattern } from '../plan/patterns';
import { isSameError } from '../plan/watch-options';
import type { Step } from '../steps/step';
import type { Expectation } from './expectation';

/** Playwright's names for the console's levels. */
const LEVELS = { debug: 'debug', log: 'log', info: 'info', warn: 'warning', error: 'error' };
/** The recorder allows a ticking page this long between two ticks. */
const TICK_MS = 5_200;
const STILL_PAGE_MS = 100;
const EFFECT_MS = 1_000;
const POLL_REACH_MS = 60_000;
const MAX_LOOKED_AT = 500;

/** What must hold for an error, a failed request, a dead click or a slow interaction to be gone. */
export function expectationOfProblem(
  recording: Recording,
  problem: ProblemRow,
  steps: Step[],
  rebase: (url: string) => string,
): Expectation {
  if (problem.kind === 'console')
    return {
      kind: 'absence',
      step: firstStepToWatch(recording, problem, steps),
      pattern: errorPattern(problem),
    };
  if (problem.kind === 'request')
    return { kind: 'absence', step: 0, pattern: failurePattern(recording, problem, rebase) };
  const step = steps.length - 1;
  const target = steps[step]?.target;
  if (problem.kind === 'interaction') {
    const { durationMs: recordedMs } = problem;
    // A headless browser on a busy machine is slow by itself.
    const limitMs = Math.round(Math.max(recordedMs / 2, Math.min(SLOW_INTERACTION_MS, recordedMs * 0.6)));
    return { kind: 'speed', step, target: target ?? { calls: [['locator', 'body']] }, limitMs, recordedMs };
  }
  if (!target) {
    throw new PeekError(
      'no_steps',
      'The recording does not show the click that had no effect.',
      'Give an earlier from, or record the click again.',
    );
  }
  const calls = recording.rows('request', {
    from: problem.ts - POLL_REACH_MS,
    to: problem.ts + POLL_REACH_MS,
    limit: MAX_LOOKED_AT,
  });
  const polled = calls.filter(
    ({ ts, type }) => type !== 'document' && type !== 'script' && isUnprompted(recording, ts),
  );
  return {
    kind: 'effect',
    step,
    target,
    idleMs: ticksAround(recording, problem) ? TICK_MS : STILL_PAGE_MS,
    polled: [...new Set(polled.map(({ url }) => new URL(rebase(url)).pathname))],
  };
}

function errorPattern({ source, level, message }: Row<'console'>): RegExp {
  const kinds = source === 'console' ? `(uncaught|${LEVELS[level]})` : 'uncaught';
  return new RegExp(`^${kinds}: .*${messagePattern(message).source}`, 's');
}

/** The same request, failing as badly or worse. An outage or a login wall hides the bug, and is not it. */
function failurePattern(
  recording: Recording,
  { id, method, url, status, failure, graphqlError, serverError, problem }: Row<'request'>,
  rebase: (url: string) => string,
): RegExp {
  const request = requestPattern(method, rebase(url));
  if (graphqlError !== undefined)
    return new RegExp(`${request}.*${messagePattern(graphqlError).source}`, 's');
  const server =
    serverError && recording.requestDetail(id).responseHeaders?.[REQUEST_HEADER]?.match(/^[\w-]+/)?.[0];
  if (server) return new RegExp(`${request}(\\d+ logged an error in ${server}$|(?!50[234])5)`);
  if (failure || status === undefined) return new RegExp(`${request}(failed|(?!50[234])5)`);
  const worse = status >= 500 || !problem ? '(?!50[234])5' : '(?!40[13]|50[234])[45]';
  return new RegExp(`${request}(${problem ? `${status}|` : ''}${worse})`);
}

/** Another error of the same wording, from another place, would otherwise keep the test failing after the fix. */
function firstStepToWatch(recording: Recording, error: Row<'console'>, steps: Step[]): number {
  const pattern = messagePattern(error.message);
  const window = {
    from: steps[0]?.ts,
    to: (steps.at(-1)?.ts ?? 0) - 1,
    tags: [error.level],
    limit: MAX_LOOKED_AT,
  };
  const other = recording
    .rows('console', window)
    .some((row) => pattern.test(row.message) && !isSameError(row, error));
  return other ? steps.length - 1 : 0;
}

/** Whether nothing that the person did explains what happened at `ts`. */
export function isUnprompted(recording: Recording, ts: number): boolean {
  const since = Math.max(recording.last('action', { to: ts })?.ts ?? 0, recording.loadAt(ts)?.ts ?? ts);
  return ts - since > EFFECT_MS;
}

/** Whether the page changed by itself around a click that changed nothing, as a clock does. */
function ticksAround(recording: Recording, { ts }: ProblemRow): boolean {
  const window = { from: ts - TICK_MS, to: ts + TICK_MS };
  const edits = recording.consistently(() =>
    recording
      .chunks(window)
      .flatMap((chunk) => (chunk.snapshot ? [] : sharedEvents(recording, chunk).filter(editOf))),
  );
  return edits.some(
    ({ timestamp: at }) =>
      at >= window.from &&
      at <= window.to &&
      ((at >= ts && at < ts + EFFECT_MS) || isUnprompted(recording, at)),
  );
}
