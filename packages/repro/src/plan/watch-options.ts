import { isLoopback } from '@peek/protocol/origins';
import type { ProblemRow, Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { COMPLAINT, FAULTY_LOG, type WatchOptions } from '../runtime/watch';
import { endOf } from './aftermath';
import { messagePattern, requestPattern } from './patterns';

const AWAITED_TYPES = ['document', 'script', 'fetch', 'xhr'];
/** A mended app goes on to hosts that the recorded one called only later. */
const LATER_REQUESTS_MS = 300_000;
/** What is logged this soon after a logged error comes from the same `catch`. */
const SAME_CATCH_MS = 30;
const MAX_KNOWN = 30;
/** Enough of a message to tell it from a new one. */
const KNOWN_CHARS = 60;
const ANY_LOG_BUT_NOTICES =
  /^error: (?!Warning: |The above error|Invalid DOM|Received `|React does not|MUI: |.*react\.dev\/link)/s;

interface Span {
  from: number;
  to: number;
  /** When the recording shows what the last step led to. */
  moment: number;
  lastStepAt: number;
}

/** The servers that the app needed, and what was already wrong with it beside `problem`. */
export function watchOptionsOf(
  recording: Recording,
  { from, to, moment, lastStepAt }: Span,
  problem: ProblemRow | undefined,
  rebase: (url: string) => string,
): WatchOptions {
  const page = recording.urlAt(from) ?? recording.info.url;
  const { origin, host } = new URL(rebase(page));
  const requests = recording
    .rows('request', { from: from - 1_000, to: to + LATER_REQUESTS_MS, tags: AWAITED_TYPES })
    .filter(({ url }) => /^https?:/.test(url));
  const own = requests.filter(({ url }) => isSameSite(url, page));
  const openAt = (ts: number) =>
    requests
      .filter((request) => request.status === undefined || endOf(request) - request.ts > 1_000)
      .filter((request) => request.ts < ts && endOf(request) > ts && !request.failure)
      .map(({ url }) => new URL(rebase(url)).pathname);
  const openAtEnd = new Set(openAt(to));
  const isLogged = problem?.kind === 'console' && problem.source === 'console';
  const faultyLog = faultyLogOf(
    problem,
    own.some((row) => row.problem && row.ts >= lastStepAt && row.ts <= to),
  );

  const complains = ({ id, method }: Row<'request'>) =>
    method !== 'GET' && COMPLAINT.test(recording.requestDetail(id).responseBody?.text ?? '');
  const knownRequests = own
    .filter((row) => row.ts <= moment && row.id !== problem?.id && (row.problem || complains(row)))
    // To stop logging a server's failure is no fix.
    .filter(({ ts, status = 0 }) => !isLogged || status < 500 || ts < lastStepAt || ts > to)
    .map(({ method, url, status }) => `${requestPattern(method, rebase(url))}${status ?? 'failed'}`);
  const knownErrors = recording
    .groups('console', { from, to: moment, problemsOnly: true, limit: MAX_KNOWN })
    .map(({ latest }) => latest)
    .filter(
      ({ source, message }) => source !== 'console' || (faultyLog ?? FAULTY_LOG).test(`error: ${message}`),
    )
    .filter((row) => !isLogged || Math.abs(row.ts - problem.ts) > SAME_CATCH_MS)
    .filter((row) => problem?.kind !== 'console' || !isSameError(row, problem))
    .map(({ message }) => messagePattern(message, KNOWN_CHARS).source)
    .filter((source) => source !== '(?:)');
  const some = <T>(list: T[]) => (list.length > 0 ? [...new Set(list)].slice(0, MAX_KNOWN) : undefined);
  return {
    origin,
    hosts: some(own.map(({ url }) => new URL(rebase(url)).host).filter((other) => other !== host)),
    endless: some(openAt(lastStepAt).filter((path) => openAtEnd.has(path))),
    known: some([...knownRequests, ...knownErrors])?.map((source) => new RegExp(source)),
    faultyLog,
  };
}

/** An error that is only reworded, or caught and logged, is the same fault. A failed call is there to be caught. */
function faultyLogOf(problem: ProblemRow | undefined, callFailed: boolean): RegExp | undefined {
  if (problem?.kind !== 'console') return undefined;
  if (problem.source === 'console') return ANY_LOG_BUT_NOTICES;
  if (callFailed || FAULTY_LOG.test(`error: ${problem.message}`) || problem.message === 'Script error.')
    return undefined;
  return new RegExp(
    `${FAULTY_LOG.source}|^error: .*${messagePattern(problem.message, KNOWN_CHARS).source}`,
    's',
  );
}

/** The same words from the same place or, as when a framework logs what was thrown, at the same time. */
export function isSameError(row: Row<'console'>, other: Row<'console'>): boolean {
  const placeOf = ({ stack }: Row<'console'>) => /^\s+at .*/m.exec(stack ?? '')?.[0];
  return (
    messagePattern(other.message).test(row.message) &&
    (placeOf(row) === placeOf(other) || Math.abs(row.ts - other.ts) <= SAME_CATCH_MS)
  );
}

/** Near enough to tell an app's API from an analytics service, whose absence proves nothing. */
export function isSameSite(url: string, page: string): boolean {
  const site = (of: string) => new URL(of).hostname.split('.').slice(-2).join('.');
  return isLoopback(url) || site(url) === site(page);
}
