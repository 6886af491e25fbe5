import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { eventWithTime } from '@rrweb/types';

/** Each chunk lists the nodes that its events touch, so that an element's history skips the other chunks. */

const INCREMENTAL_SNAPSHOT = 3;
const MUTATION = 0;
const INPUT = 5;

export function collectTouchedNodes(event: eventWithTime, into: Set<number>): void {
  if (event.type !== INCREMENTAL_SNAPSHOT) return;
  const { data } = event;
  if (data.source === INPUT) into.add(data.id);
  if (data.source !== MUTATION) return;
  for (const { id } of data.texts) into.add(id);
  for (const { id } of data.attributes) into.add(id);
  for (const { id, parentId } of data.removes) into.add(id).add(parentId);
  for (const { node, parentId } of data.adds) into.add(node.id).add(parentId);
}

/** Ids come in runs, so the differences between sorted ones deflate to almost nothing. */
export function packNodes(nodes: Iterable<number>): Buffer {
  const sorted = Int32Array.from(nodes).sort();
  return deflateRawSync(sorted.map((id, at) => id - (sorted[at - 1] ?? 0)));
}

export function unpackNodes(packed: Buffer): Int32Array {
  const deltas = new Int32Array(Uint8Array.from(inflateRawSync(packed)).buffer);
  let id = 0;
  return deltas.map((delta) => {
    id += delta;
    return id;
  });
}
