import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import type { ProblemRow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { pageLines } from '../checkpoints/page-text';
import type { Move } from '../steps/moves';
import { endOf, roundUp } from './aftermath';

export const MAX_WATCH_MS = 60_000;
const MIN_WATCH_MS = 500;
/** Longer than the recorder waits before it calls a click dead. */
const DEAD_CLICK_WATCH_MS = 1_500;
/** An error this soon after an action or a reply comes from it. A later one may come from any recent step's timer. */
const AT_ONCE_MS = 200;
const TIMER_REACH_MS = 15_000;
const LATE_CHANGES_MS = [500, 1_000, 2_000, 4_000, 8_000];

/** How long to watch for a problem after the last move. */
export function watchTimeFor(recording: Recording, problem: ProblemRow, moves: Move[]): number {
  if (problem.kind === 'frustration') return DEAD_CLICK_WATCH_MS;
  if (problem.kind === 'interaction') return MIN_WATCH_MS;
  return roundUp(Math.min(delayOf(recording, problem, moves), MAX_WATCH_MS) * 1.25) + 2 * MIN_WATCH_MS;
}

/** How long after the last step the error may come. A run is quicker than the person, so an earlier step's timer may still be running. */
export function delayOf(recording: Recording, problem: ProblemRow, moves: Move[]): number {
  const last = moves.at(-1) as Move;
  const requests = recording.rows('request', {
    from: last.ts,
    to: problem.ts,
    tags: ['fetch', 'xhr', 'script'],
  });
  const causes = [last.ts, ...requests.map(endOf)];
  const atOnce =
    !['fill', 'scroll'].includes(last.type) && causes.some((ts) => Math.abs(problem.ts - ts) <= AT_ONCE_MS);
  const origin = atOnce ? last : (moves.find(({ ts }) => problem.ts - ts <= TIMER_REACH_MS) ?? last);
  return Math.max(0, problem.ts - origin.ts);
}

/** How long after the last step the page took to say what it said at `moment`. A clock's digits do not count. */
export function timeToRest(recording: Recording, lastStepAt: number, moment: number): number {
  const reader = new DomReader(recording);
  const wordsAt = (ts: number) => {
    const dom = knownDom(reader, Math.min(ts, moment));
    return dom && pageLines(dom).join('\n').replace(/\d+/g, '0');
  };
  const earlier = LATE_CHANGES_MS.map((ms) => wordsAt(lastStepAt + ms));
  return LATE_CHANGES_MS[earlier.indexOf(wordsAt(moment))] ?? MIN_WATCH_MS;
}
