import { DomReader, knownDom, nodeOf } from '@peek/analysis/dom/dom-at';
import { queryAll } from '@peek/analysis/dom/query';
import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import type { Row, TimeWindow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { beforeEdit } from './span';

export interface Pointed extends TimeWindow {
  selector?: string;
  ts?: number;
}

/** An element and a moment that the caller names, as if the user had marked them. What is not named is the latest mark's. */
export function pointedMark(recording: Recording, { selector, ts: given, from, to }: Pointed): Row<'marker'> {
  const lastAt = Math.min(to ?? Infinity, recording.info.lastAt);
  const marked = recording.last('marker', { from, to });
  const acted = recording.last('action', { from, to: lastAt })?.ts ?? recording.loadAt(lastAt)?.ts ?? 0;
  const ts = Math.min(
    lastAt,
    given ?? (marked && marked.ts >= acted ? marked.ts : beforeEdit(recording, acted, lastAt)),
  );
  const mark = { kind: 'marker', id: '', ts, load: 0, note: selector ?? marked?.note ?? '' } as const;
  if (selector === undefined) return { ...mark, ...marked, ts };

  const dom = knownDom(new DomReader(recording), ts);
  const ref = parseRef(selector);
  const [node] = !dom ? [] : ref ? [nodeOf(dom, ref)] : queryAll(dom, selector);
  if (node?.kind === 'element')
    return { ...mark, load: node.owner.load, target: { node: node.id, tag: node.tag } };
  throw new PeekError(
    'no_element',
    `Nothing matches ${clip(selector, 200)} in the recorded page at ${ts}.`,
    'Take a selector and a ts from get_dom_snapshot. For an element that is missing, say what should be there with expect.',
  );
}
