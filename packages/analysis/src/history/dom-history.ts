import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import type { TimeWindow } from '@peek/protocol/rows';
import { collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { readAtOnce, type Turns } from '@peek/store/turns';
import { describeNode } from '../dom/describe-node';
import { textExcerpt } from '../dom/to-text';
import type { ElementName } from '../name-element';
import type { Change } from './changes-of';
import { selectorFocus, textFocus, wholePage } from './focus';
import { loadHistory } from './load-history';

/** A search stops at this many changes; or, once it has a few pages of them, after decoding this much. */
const MAX_CHANGES = 5_000;
const ENOUGH_CHANGES = 30;
const ENOUGH_DECODED_CHARS = 2_000_000;
/** With too few changes to stop for, it still stops here, well within a call's time. */
const MAX_DECODED_CHARS = 400_000_000;
const MAX_PRESENT_PER_LOAD = 5;

export interface History {
  changes: Change[];
  /** Matching elements that were there when the window or their page load began. */
  present: { ts: number; element: ElementName; text?: string }[];
  /** Where a search that stopped early goes on. */
  nextFrom?: number;
}

function loadsBetween(recording: Recording, from: number, to: number): Set<number> {
  const changing = recording.chunks({ from, to }).map(({ load }) => load);
  const showing = recording.loadAt(from);
  return new Set(showing ? [showing.load, ...changing] : changing);
}

type Query = TimeWindow & { selector?: string; text?: string };

/** What happened to the elements that match a selector or hold a text, or else to all, oldest first. */
export function domHistory(recording: Recording, query: Query): History {
  return recording.consistently(() => readAtOnce(searchHistory(recording, query)));
}

/** The same, in turns, for a window of any length. */
export function* searchHistory(
  recording: Recording,
  { selector, text, from = 0, to = Number.MAX_SAFE_INTEGER }: Query,
): Turns<History> {
  const ref = selector ? parseRef(selector) : undefined;
  if (ref && ref.load > recording.loadNumbers().size)
    throw new PeekError(
      'stale_ref',
      `${selector} is not of this session.`,
      'Pass the sessionId of the reply that gave the ref.',
    );
  const wanted = collapseSpace(text ?? '').toLowerCase();
  const mentions = (...texts: (string | null | undefined)[]) =>
    !selector || texts.some((each) => (each ?? '').toLowerCase().includes(wanted));

  const history: History = { changes: [], present: [] };
  let decoded = 0;
  let end = to;
  for (const load of ref ? [ref.load] : loadsBetween(recording, from, to)) {
    const focus = selector ? selectorFocus(selector, load) : wanted ? textFocus(wanted) : wholePage();
    for (const step of loadHistory(recording, load, { from, to: end }, focus)) {
      if (step.ts > end) break;
      if ('decoded' in step) decoded += step.decoded;
      else if ('changes' in step) {
        for (const change of step.changes)
          if (mentions(change.text, change.before, change.after)) history.changes.push(change);
      } else if (selector || wanted) {
        for (const node of step.present.slice(0, MAX_PRESENT_PER_LOAD))
          history.present.push({
            ts: step.ts,
            element: describeNode(node),
            text: textExcerpt(node, 80) || undefined,
          });
      }
      const found = history.changes.length;
      const enough =
        found >= MAX_CHANGES ||
        decoded > (found >= ENOUGH_CHANGES ? ENOUGH_DECODED_CHARS : MAX_DECODED_CHARS);
      // The rest of this millisecond is still read, in this load and in the frames beside it.
      if (enough && step.ts >= from && end === to) end = step.ts;
      yield;
    }
  }
  const inOrder = <T extends { ts: number }>(rows: T[]) =>
    rows.filter(({ ts }) => ts <= end).sort((a, b) => a.ts - b.ts);
  return {
    changes: inOrder(history.changes),
    present: inOrder(history.present),
    nextFrom: end < Math.min(to, recording.info.lastAt) ? end + 1 : undefined,
  };
}
