import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { MASK } from '@peek/protocol/redact/mask';
import type { Row, TimeWindow } from '@peek/protocol/rows';
import { DEFAULT_VIEWPORT } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import { DomReader } from '../dom/dom-at';
import { findSubject, type Subject } from '../find-subject';
import { endOf, roundUp } from './aftermath';
import { backendOf } from './backend';
import { bugOf, occurrencesOf } from './bug';
import { showsPasswordField, textGained } from './final-state';
import { lastServerFault } from './last-server-fault';
import { isMove, type Move, movesOf, requestChain } from './moves';
import type { Bug, Plan, Step } from './plan';
import { rebaser } from './rebase';
import { knownDom, StepWriter } from './step-writer';

const MAX_ACTIONS = 2_000;
const MAX_WATCH_MS = 60_000;
const MIN_WATCH_MS = 500;
/** Longer than the recorder waits before it calls a click dead. */
const DEAD_CLICK_WATCH_MS = 1_500;
/** An error this soon after an action or a reply comes from it. A later one may come from any recent step's timer. */
const AT_ONCE_MS = 200;
const TIMER_REACH_MS = 15_000;

export interface PlanOptions extends TimeWindow {
  errorId?: string;
  baseUrl?: string;
  /** Beside the built-in list. */
  destructiveTerms?: readonly string[];
}

/** The steps from the page load before an error, or from `from`, up to that error. With no error, all steps. */
export function derivePlan(recording: Recording, options: PlanOptions = {}): Plan {
  try {
    return planOf(recording, options);
  } catch (error) {
    if (!(error instanceof TypeError && 'code' in error && error.code === 'ERR_INVALID_URL')) throw error;
    throw new PeekError(
      'invalid_recording',
      'The recording holds an address that is no URL, so its steps cannot be repeated.',
      'Record the steps again, or pass a later from.',
    );
  }
}

function planOf(recording: Recording, options: PlanOptions): Plan {
  const subject = findSubject(recording, options) ?? lastServerFault(recording, options);
  const to = endOfPlan(recording, subject) ?? Math.min(options.to ?? Infinity, recording.info.lastAt);
  const { load, from } = startOfPlan(recording, subject, options.from);
  refuseUnlessRunnable(recording, load, from, to);

  const url = recording.urlAt(from) ?? load.url;
  const rebase = rebaser(url, options.baseUrl);
  const bug = bugOf(subject, rebase);
  const lastAt = subject?.kind === 'request' && subject.type !== 'document' ? subject.ts : to;
  const nextAction = recording.rows('action', { from: lastAt + 1, limit: 5 }).find(isMove);
  const beyond = nextAction?.ts ?? recording.info.lastAt + 1;
  const allMoves = movesOf(recording, { kind: 'navigation', type: 'goto', ts: from, url }, beyond - 1);
  const moves = allMoves.filter(({ ts }, index) => index === 0 || ts <= lastAt);
  const until = allMoves[moves.length]?.ts ?? beyond;
  const writer = new StepWriter(recording, {
    rebase,
    destructiveTerms: options.destructiveTerms ?? [],
    hasBug: !!bug,
  });
  writer.write(moves, to, until);
  const { steps, doubts } = writer;
  const last = steps.at(-1) as Step;
  // Mending a broken link changes where it leads.
  if (subject?.kind === 'request' && subject.type === 'document') last.arrivesAt = undefined;

  const delayMs = subject && bug ? delayOf(recording, subject, moves) : 0;
  if (delayMs > MAX_WATCH_MS)
    doubts.add(
      `The error came over ${MAX_WATCH_MS / 1000} s after the last step, which is longer than a run watches.`,
    );
  if (recording.gaps({ from, to }).some(({ missing }) => missing === 'all'))
    doubts.add('The recording has a gap, in which steps may be missing.');
  const dialogs = recording.rows('action', { from, to, tags: ['accept-dialog', 'dismiss-dialog'] });
  if (dialogs.some(({ masked }) => masked))
    doubts.add('The answer to a prompt was masked, so it is left empty.');
  if (url.includes(MASK))
    doubts.add('A secret in the first URL was masked, so the page is opened without it.');

  const { width, height } = knownDom(new DomReader(recording), last.ts)?.top.meta ?? load.viewport;
  const watchMs = bug
    ? roundUp(Math.min(delayMs, MAX_WATCH_MS) * 1.25) + 2 * MIN_WATCH_MS
    : Math.max(
        writer.lastSettleMs ?? 0,
        subject?.kind === 'frustration' ? DEAD_CLICK_WATCH_MS : MIN_WATCH_MS,
      );
  return {
    from,
    to,
    rebase,
    viewport:
      width > 0 && height > 0 ? { width: Math.round(width), height: Math.round(height) } : DEFAULT_VIEWPORT,
    colorScheme: load.colorScheme === 'dark' ? 'dark' : undefined,
    steps,
    subject,
    bug,
    watchFromStep: subject && bug ? firstStepToWatch(recording, bug, subject, steps) : 0,
    watchMs,
    backend: backendOf(recording, { from: load.ts, to, lastStepAt: last.ts }, rebase),
    endsWithoutLogin:
      (!last.target || !!last.loadsDocument) && !showsPasswordField(recording, Math.max(to, until - 1)),
    finalText: subject || !last.target ? undefined : textGained(recording, last.ts - 1, to),
    answers: dialogs.map(({ type, value, masked }) => (masked ? '' : (value ?? type === 'accept-dialog'))),
    doubts: [...doubts],
  };
}

function endOfPlan(recording: Recording, subject: Subject | undefined): number | undefined {
  // An interaction is timed from the button going down, and its click comes later.
  if (subject?.kind === 'interaction')
    return (
      recording.rows('action', { from: subject.ts, to: subject.ts + subject.durationMs, limit: 1 })[0]?.ts ??
      subject.ts
    );
  if (subject?.kind !== 'request') return subject?.ts;
  const end = Math.round(subject.ts + (subject.durationMs ?? 0));
  const shown =
    subject.type === 'document' && recording.rows('load', { from: subject.ts, tags: ['top'], limit: 1 })[0];
  return shown && requestChain(recording, shown).some(({ id }) => id === subject.id)
    ? Math.max(shown.ts, end)
    : end;
}

function startOfPlan(
  recording: Recording,
  subject: Subject | undefined,
  from?: number,
): { load: Row<'load'>; from: number } {
  const [first] = recording.rows('load', { tags: ['top'], limit: 1 });
  if (!first) {
    throw new PeekError(
      'no_steps',
      `Session ${recording.info.id} has no page load to start from.`,
      'Choose another session from list_recent_sessions.',
    );
  }
  let load = recording.loadAt(from ?? subject?.ts ?? first.ts) ?? first;
  if (from !== undefined) return { load, from: Math.max(from, load.ts) };
  // The answer to a form post cannot be opened by its URL.
  while (load.id !== first.id && requestChain(recording, load).at(-1)?.method === 'POST')
    load = recording.loadAt(load.ts - 1) ?? first;
  return { load, from: load.ts };
}

function refuseUnlessRunnable(recording: Recording, load: Row<'load'>, from: number, to: number): void {
  if (from > Math.max(to, load.ts)) {
    throw new PeekError(
      'invalid_argument',
      'from is later than the error, than to, or than the end of the recording.',
      'Give an earlier from (epoch milliseconds), or leave it out.',
    );
  }
  if (!webOrigin(load.url)) {
    throw new PeekError(
      'no_steps',
      'Only the steps on an http or https page can be run again.',
      'Serve the page over http, and record it there.',
    );
  }
  if (recording.count('action', { from, to }) > MAX_ACTIONS) {
    throw new PeekError(
      'too_many_steps',
      `There are more than ${MAX_ACTIONS} actions to repeat.`,
      'Give a later from; get_session_summary shows the timeline.',
    );
  }
}

/** How long after the last step the error may come. A run is quicker than the person, so an earlier step's timer may still be running. */
function delayOf(recording: Recording, subject: Subject, moves: Move[]): number {
  const last = moves.at(-1) as Move;
  const requests = recording.rows('request', {
    from: last.ts,
    to: subject.ts,
    tags: ['fetch', 'xhr', 'script'],
  });
  const causes = [last.ts, ...requests.map(endOf)];
  const atOnce =
    !['fill', 'scroll'].includes(last.type) && causes.some((ts) => Math.abs(subject.ts - ts) <= AT_ONCE_MS);
  const origin = atOnce ? last : (moves.find(({ ts }) => subject.ts - ts <= TIMER_REACH_MS) ?? last);
  return Math.max(0, subject.ts - origin.ts);
}

/** Another error of the same wording, from another place, would otherwise keep the test failing after the fix. */
function firstStepToWatch(recording: Recording, bug: Bug, subject: Subject, steps: Step[]): number {
  const placeOf = (row: Subject) =>
    row.kind === 'console' ? /^\s+at .*/m.exec(row.stack ?? '')?.[0] : undefined;
  const other = occurrencesOf(bug, recording, steps[0]?.ts ?? 0, subject.ts).findLast(
    (row) => placeOf(row) !== placeOf(subject),
  );
  return other && other.ts < (steps.at(-1)?.ts ?? 0) ? steps.length - 1 : 0;
}
