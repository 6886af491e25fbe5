import type { Action } from '@peek/protocol/action';
import { type InputStep, offsetOf, type Point } from '@peek/protocol/action-steps';
import type { Acting } from './acting';
import { pointsOf } from './hit-test';
import { nextFrame, pause, until } from './pause';
import { reach } from './reach';
import { refusal } from './refusal';

const STEPS = 8;
const LATE_FRAMES = 10;
const MAX_TEXT_CHARS = 500;
/** Libraries begin a drag only past a few pixels, so that a click is not taken for one. */
const NUDGE_PX = 8;

/** Drags onto an element, or by the offset in `to`, in steps, as libraries that track the pointer need. */
export async function* drag(
  source: Element,
  destination: Element | undefined,
  { to = '', timeoutMs }: Action,
): Acting {
  const start = yield* reach(source, { timeoutMs });
  const before = placeOf(source, destination);
  const [dx = 0, dy = 0] = offsetOf(to) ?? [];
  const release: InputStep = { kind: 'up', button: 'left', clicks: 1 };
  yield [{ kind: 'down', button: 'left', clicks: 1 }];
  await nextFrame();
  yield [{ kind: 'move', x: start.x + NUDGE_PX, y: start.y }];
  destination?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const end = destination ? dropPoint(destination, start) : { x: start.x + dx, y: start.y + dy };
  if (!end) {
    yield [{ kind: 'move', ...start }, release];
    throw refusal('no_destination');
  }
  for (let step = 1; step <= STEPS; step++) {
    const share = step / STEPS;
    yield [{ kind: 'move', x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share }];
  }
  // Sortable lists look under the pointer on a timer, and native drops need a second dragover.
  await pause(60);
  yield [{ kind: 'move', ...end }, release];
  await nextFrame();
  // An item that was refused glides back to where it was.
  await until(() => source.getAnimations().length === 0);
  // A framework may draw the new order a few frames after the drop.
  for (let frame = 0; frame < LATE_FRAMES && placeOf(source, destination) === before; frame++)
    await nextFrame();
  const moved = placeOf(source, destination) !== before;
  return { changed: moved, confirmed: moved, facts: { moved }, doubt: moved ? undefined : 'Nothing moved.' };
}

/** Just past the middle, since a sortable list swaps two items only once the pointer has crossed it. */
function dropPoint(destination: Element, from: Point): Point | undefined {
  const [middle] = pointsOf(destination);
  const past = (at: number, origin: number): number =>
    at + (Math.abs(at - origin) > 4 ? Math.sign(at - origin) * 2 : 0);
  return middle && { x: past(middle.x, from.x), y: past(middle.y, from.y) };
}

/** Unlike a box in the viewport, this stays the same when something only scrolls. */
function placeOf(source: Element, destination: Element | undefined): string {
  let { x, y } = source.getBoundingClientRect();
  for (let above = source.parentElement; above; above = above.parentElement) {
    x += above.scrollLeft;
    y += above.scrollTop;
  }
  const value = (source as HTMLInputElement).value;
  // A list that is drawn anew from its data keeps each element in place, and moves what they say.
  const texts = [source, destination].map((element) => element?.textContent?.slice(0, MAX_TEXT_CHARS));
  const index = [...(source.parentElement?.children ?? [])].indexOf(source);
  const place = [source.isConnected, Math.round(x), Math.round(y), index];
  return [...place, value, ...texts, destination?.childElementCount].join();
}
