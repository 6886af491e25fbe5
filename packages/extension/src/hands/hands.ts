import { elementAt, reaches } from '@peek/injected/act/hit-test';
import { throughFrame } from '@peek/injected/act/reach';
import { refusal } from '@peek/injected/act/refusal';
import { type RunningAction, startAction } from '@peek/injected/act/start-action';
import { identify, nearMisses, search } from '@peek/injected/bundles/locate';
import { type Area, readStorage } from '@peek/injected/bundles/storage';
import { isShown } from '@peek/injected/composed-tree';
import type { Action, PageElement, PageQuery } from '@peek/protocol/action';
import type { Point, Step } from '@peek/protocol/action-steps';
import { elementOf, keyOf } from './element-keys';
import { FRAME_HOLDERS, holderOf, type Seat } from './frame-holders';
import { guardInput } from './guard-input';
import { outline } from './outline';
import { focused, type Sighting, sightInput } from './sight';
import { strayed } from './strayed';

/** What the worker can have done in a document, in the extension's own world. */

export { failureOf } from '@peek/injected/act/refusal';
export { seat } from './frame-holders';
export { sight } from './sight';

const MAX_CANDIDATES = 10;

let running: RunningAction | undefined;
let pointer: Point = { x: 0, y: 0 };
/** What lay under the pointer when the action asked for a press. */
let aimedAt: Element | undefined;
let endGuard: (() => boolean) | undefined;
const marks = new Map<string, (() => void)[]>();

export function find(query: PageQuery) {
  const { elements, ...found } = search(query, true);
  return { ...found, count: elements.length, keys: elements.slice(0, MAX_CANDIDATES).map(keyOf) };
}

export function describe(keys: number[]): PageElement[] {
  return keys.map((key) => identify(elementOf(key), true));
}

export function similar(query: PageQuery): PageElement[] {
  return nearMisses(query).map((element) => identify(element, true));
}

export function focus(): { key: number; isFrame: boolean } {
  const element = focused();
  return { key: keyOf(element), isFrame: element.matches(FRAME_HOLDERS) };
}

export function holderKey(seat: Seat): number | undefined {
  const holder = holderOf(seat);
  return holder && keyOf(holder);
}

export function pointThrough(seat: Seat, inner: Point) {
  const holder = holderOf(seat);
  if (!holder) throw refusal('out_of_reach');
  return throughFrame(holder, inner);
}

export function centreFrame(seat: Seat): void {
  holderOf(seat)?.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
}

export function begin(action: Action, target?: number, destination?: number): void {
  running = startAction(action, ...[target, destination].map((key) => (key ? elementOf(key) : undefined)));
}

export async function proceed(): Promise<Step> {
  if (!running) throw refusal('detached');
  const step = await running.next();
  const inputs = 'inputs' in step ? step.inputs : [];
  const hit = inputs[0]?.kind === 'down' ? elementAt(pointer) : undefined;
  aimedAt = hit?.closest('button, a[href], label, [role=button]') ?? hit;
  pointer = inputs.findLast((input) => input.kind === 'move') ?? pointer;
  return step;
}

/** A frame's own element never has it, and a press there is refused by `hold`. */
export function hasPointer(point: Point): boolean {
  // In quirks mode a bare :hover matches only links.
  return elementAt(point)?.matches(`:not(:not(:hover)), ${FRAME_HOLDERS}`) ?? false;
}

/** Says what an input would reach, and lets it reach nothing else until `release`. */
export function hold(input: Point | { key: string }): Sighting {
  if (release()) throw strayed();
  if (aimedAt && !reaches(pointer, aimedAt)) throw aimedAt.isConnected ? strayed() : refusal('detached');
  // A double click's second press lands on whatever the first brought about, and is judged by that.
  aimedAt = undefined;
  const sighting = sightInput(input);
  endGuard = guardInput(elementOf(sighting.key));
  return sighting;
}

/** Whether the input went astray. */
export function release(): boolean {
  const missed = endGuard?.() ?? false;
  endGuard = undefined;
  return missed;
}

/** Outlines elements in place of those that `owner` had. Says whether the first can be seen. */
export function mark(owner: string, keys: number[]): boolean {
  for (const clear of marks.get(owner) ?? []) clear();
  marks.delete(owner);
  const elements = keys.map(elementOf);
  const [first] = elements;
  if (!first) return false;
  marks.set(owner, elements.map(outline));
  first.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  return isShown(first);
}

/** An element's box, once it is in view. */
export function reveal(key: number) {
  const element = elementOf(key);
  element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  if (!isShown(element)) throw refusal('not_visible');
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x, y, width, height };
}

export function storage() {
  const itemsOf = (area: Area) => readStorage(area).map(([name, value]) => ({ name, value }));
  return { localStorage: itemsOf('localStorage'), sessionStorage: itemsOf('sessionStorage') };
}
