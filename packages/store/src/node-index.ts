import { deflateSync, inflateSync } from 'node:zlib';
import type { eventWithTime, serializedNodeWithId } from '@rrweb/types';

/**
 * Each chunk lists what its events touch, so that an element's history skips the other chunks. A key is
 * the id of a node that was added, edited or added to; a `removalKey`; or a `termKey`.
 */

const INCREMENTAL_SNAPSHOT = 3;
const MUTATION = 0;
const INPUT = 5;
const REMOVED = 2 ** 30;

export function removalKey(id: number): number {
  return REMOVED + id;
}

/** Stands for a `tag`, `#id`, `.class`, `[attribute` or `=test-id` that an element gained. Two terms may share a key. */
export function termKey(term: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < term.length; at++) hash = Math.imul(hash ^ term.charCodeAt(at), 0x01000193);
  return ~(hash >>> 8);
}

/** Throws if a mutation is malformed, so that no reader meets one. */
export function collectTouchedNodes(event: eventWithTime, into: Set<number>): void {
  if (event.type !== INCREMENTAL_SNAPSHOT) return;
  const { data } = event;
  if (data.source === INPUT) into.add(Number(data.id));
  if (data.source !== MUTATION) return;
  if (![data.texts, data.attributes, data.removes, data.adds].every(Array.isArray))
    throw new TypeError('A mutation lacks one of its lists.');
  for (const { id } of data.texts) into.add(Number(id));
  for (const { id, attributes } of data.attributes) collectTerms(attributes, into.add(Number(id)));
  for (const { id, parentId } of data.removes) into.add(removalKey(id)).add(Number(parentId));
  for (const { node, parentId } of data.adds) collectAdded(node, into.add(Number(parentId)));
}

/** Only a frame's document is added with its children inside it. */
function collectAdded(root: serializedNodeWithId, into: Set<number>): void {
  const nodes = [root];
  for (const node of nodes) {
    into.add(Number(node.id));
    if ('tagName' in node) collectTerms(node.attributes, into.add(termKey(node.tagName)));
    if ('childNodes' in node) for (const child of node.childNodes) nodes.push(child);
  }
}

function collectTerms(attributes: Record<string, unknown>, into: Set<number>): void {
  for (const name in attributes) {
    const value = attributes[name];
    into.add(termKey(`[${name.toLowerCase()}`));
    if (typeof value !== 'string') continue;
    if (name === 'id') into.add(termKey(`#${value}`));
    else if (name === 'data-testid') into.add(termKey(`=${value}`));
    else if (name === 'class') for (const each of value.split(/\s+/)) into.add(termKey(`.${each}`));
  }
}

/** Ids come in runs, so the differences between sorted ones deflate to almost nothing. */
export function packNodes(nodes: Iterable<number>): Buffer {
  const sorted = Int32Array.from(nodes).sort();
  return deflateSync(sorted.map((id, at) => id - (sorted[at - 1] ?? 0)));
}

export function unpackNodes(packed: Buffer): Int32Array {
  const keys = new Int32Array(new Uint8Array(inflateSync(packed)).buffer);
  for (let at = 1; at < keys.length; at++) keys[at] = (keys[at - 1] ?? 0) + (keys[at] ?? 0);
  return keys;
}

export function hasKey(sorted: Int32Array, key: number): boolean {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? key) < key) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === key;
}
