import type { TimeWindow } from '@peek/protocol/rows';
import { collectTouchedNodes, removalKey } from '@peek/store/node-index';
import type { ChunkInfo } from '@peek/store/read-chunks';
import type { Recording } from '@peek/store/recording';
import type { eventWithTime } from '@rrweb/types';
import { type DomNode, walk } from '../dom/dom-node';
import { LoadDom } from '../dom/load-dom';
import { type Change, changesOf } from './changes-of';
import type { Focus } from './focus';

export type Step =
  | { present: DomNode[]; ts: number }
  | { changes: Change[]; ts: number }
  /** Characters of JSON that were decoded. */
  | { decoded: number; ts: number };

/**
 * What happened in one load to the elements in focus. The index tells how much of each chunk matters:
 * nothing; only what is inside those elements, for which the rest of the tree may be out of date; or
 * all of it, when an element may come or go, for which the tree is rebuilt from the last snapshot.
 */
export function* loadHistory(
  recording: Recording,
  load: number,
  { from, to }: Required<TimeWindow>,
  focus: Focus,
): Generator<Step> {
  const start = recording.chunksAt(load, from - 1)[0];
  const chunks = recording
    .chunks({ load, from: start?.from ?? from, to })
    .filter(({ n }) => n >= (start?.n ?? 0));
  const holes = recording.gaps({ from, to }).filter(({ missing }) => missing === 'dom' || missing === 'all');
  const dom = new LoadDom(load);
  let snapshot = -1;
  /** The tree is exact up to this chunk, unless later ones were applied out of turn. */
  let exact = -1;
  let roots: DomNode[] | undefined;
  let watched = { inside: [] as number[], whole: [] as number[] };

  let decoded = 0;

  function catchUp(index: number): void {
    for (const chunk of chunks.slice(Math.max(exact + 1, snapshot), index)) {
      for (const event of recording.events(chunk)) dom.apply(event);
      decoded += chunk.size;
    }
  }
  function* introduce(ts: number): Generator<Step> {
    roots = dom.root ? focus.within(dom.root) : [];
    yield { present: roots, ts };
  }

  for (const [index, chunk] of chunks.entries()) {
    const previous = chunks[snapshot];
    if (chunk.snapshot) snapshot = index;
    if (chunk.to < from || snapshot < 0) continue;
    if (chunk.snapshot) {
      // A later snapshot holds news only if changes were lost before it.
      if (roots && !holes.some((hole) => hole.ts <= chunk.to && hole.to >= (previous?.from ?? 0))) continue;
      catchUp(index + 1);
      exact = index;
      yield* introduce(Math.max(from, chunk.to));
    } else {
      const need = roots ? needOf(recording, chunk, focus, watched) : 'all';
      if (!need) continue;
      if (need === 'all' || exact >= snapshot) {
        catchUp(index);
        exact = index;
      }
      const inside = need === 'inside' ? new Set(watched.inside) : undefined;
      const events =
        inside && exact !== index ? recording.eventsNaming(chunk, inside) : recording.events(chunk);
      for (const event of events) {
        if (event.timestamp < from || (inside && !touches(event, inside))) {
          if (exact === index) dom.apply(event);
        } else if (event.timestamp <= to) {
          if (!roots) yield* introduce(from);
          const changes = changesOf(dom, event, focus);
          if (changes.length > 0) yield { changes, ts: event.timestamp };
        }
      }
      yield { decoded: decoded + chunk.size, ts: Math.min(chunk.to, to) };
      decoded = 0;
      if (exact === index && dom.root && (focus.keys || focus.words)) roots = focus.within(dom.root);
    }
    if (focus.keys || focus.words) watched = keysOf(roots ?? [], focus.levelsAbove);
  }
  if (!roots && snapshot >= 0 && recording.loadAt(from)?.load === load) {
    catchUp(chunks.length);
    yield* introduce(from);
  }
}

function needOf(
  recording: Recording,
  chunk: ChunkInfo,
  focus: Focus,
  watched: { inside: number[]; whole: number[] },
): 'all' | 'inside' | undefined {
  if (!focus.keys && !focus.words) return 'all';
  const has = recording.chunkIndex(chunk);
  if (watched.whole.some(has)) return 'all';
  const inside = watched.inside.some(has);
  // An element in focus is in the index whenever it changes, which is no sign of a new one.
  if (focus.keys?.some((key) => has(key) && !watched.inside.includes(key))) return 'all';
  if (focus.words && recording.chunkMentions(chunk, focus.words)) return 'all';
  return inside ? 'inside' : undefined;
}

/** What such an event adds is inside from then on. */
function touches(event: eventWithTime, inside: Set<number>): boolean {
  const keys = new Set<number>();
  collectTouchedNodes(event, keys);
  if (![...keys].some((key) => inside.has(key))) return false;
  for (const key of keys) if (key > 0) inside.add(key);
  return true;
}

function keysOf(roots: DomNode[], levelsAbove = 0): { inside: number[]; whole: number[] } {
  const inside = new Set<number>();
  const boxes = new Set<number>();
  const whole = new Set<number>();
  for (const root of roots) {
    if (!inside.has(root.id)) for (const node of walk(root)) inside.add(node.id);
    for (let box = root.parent, level = 0; box && level < levelsAbove; box = box.parent, level++)
      boxes.add(box.id);
    for (
      let above: DomNode | undefined = root;
      above && !whole.has(removalKey(above.id));
      above = above.parentElement
    )
      whole.add(removalKey(above.id));
  }
  return { inside: [...inside, ...boxes], whole: [...whole] };
}
