import type { Recording } from '@peek/store/recording';
import type { Change } from '../history/changes-of';
import { domHistory } from '../history/dom-history';

const MAX_CHANGES = 12;
/** Changes without words fill the list only this far. */
const MAX_WITH_WORDLESS = 6;
const LOOK_BACK_MS = 10_000;

/** What the page did between the last action and just after `ts`, the most telling first. */
export function changesAround(
  recording: Recording,
  { since, ts, to }: { since: number; ts: number; to: number },
): Change[] {
  let history = domHistory(recording, { from: Math.max(since, ts - LOOK_BACK_MS), to });
  // A busy page can use up the search before it reaches the moment itself.
  if (history.nextFrom !== undefined && history.nextFrom <= ts)
    history = domHistory(recording, { from: Math.max(history.nextFrom, ts - 100), to });

  const byElement = new Map<string, { change: Change; repeats: number }>();
  for (const change of history.changes) {
    const key = [change.element.ref, change.type, change.attribute].join();
    byElement.set(key, { change, repeats: (byElement.get(key)?.repeats ?? -1) + 1 });
  }
  return [...byElement.values()]
    .map(({ change, repeats }) => ({ change, rank: rankOf(change, repeats) }))
    .sort((a, b) => a.rank - b.rank || Math.abs(a.change.ts - ts) - Math.abs(b.change.ts - ts))
    .filter(({ rank }, at) => at < (rank < 2 ? MAX_CHANGES : MAX_WITH_WORDLESS))
    .map(({ change }) => change);
}

/** Messages come first, then words, then the rest; clocks and animations last. */
function rankOf({ element, text, type }: Change, repeats: number): number {
  if (/^(alert|status|alertdialog|dialog)$/.test(element.role ?? '')) return 0;
  if (repeats > 2) return 3;
  return text || type === 'text' ? 1 : 2;
}
