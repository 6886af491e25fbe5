import type { Point } from '@peek/protocol/action-steps';
import { isShown, renderedAncestry } from '../composed-tree';
import { identify } from '../identify';
import type { Acting } from './acting';
import { elementAt, layerOf, pointsOf, reaches } from './hit-test';
import { nextFrame } from './pause';
import { failureOf, refusal, unusable } from './refusal';

/** Long enough for a closing animation, short enough that a real obstacle is named at once. */
const PATIENCE_MS = 700;
/** However slow the machine, a target is looked at this often before it is given up. */
const MIN_TRIES = 4;

export interface Reaching {
  timeoutMs?: number;
  needsEnabled?: boolean;
}

/** Brings the pointer onto an element once it shows, is still, and has nothing over it. */
export async function* reach(
  element: Element,
  { timeoutMs = PATIENCE_MS, needsEnabled = true }: Reaching = {},
): Acting<Point> {
  const deadline = performance.now() + timeoutMs;
  for (let tries = 1; ; tries++) {
    const lastTry = tries >= MIN_TRIES && performance.now() > deadline;
    const fault = unusable(element, needsEnabled);
    if (fault === 'detached' || (fault && lastTry)) throw refusal(fault);
    if (fault === 'not_visible' && tries === 1) yield* hoverAround(element);
    const point = fault ? undefined : freePoint(element);
    if (point) {
      const before = JSON.stringify(element.getBoundingClientRect());
      yield [{ kind: 'move', ...point, checked: true }];
      // A control that pulses for ever is pressed as it moves.
      const still = lastTry || before === JSON.stringify(element.getBoundingClientRect());
      if (still && reaches(point, element)) return point;
    }
    if (lastTry) throw obstacle(element, point ?? pointsOf(element)[0]);
    await nextFrame();
  }
}

function freePoint(element: Element): Point | undefined {
  // A frame can itself be scrolled out of sight, which nothing inside it can tell.
  if (window.parent !== window)
    element.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  const find = () => pointsOf(element).find((point) => reaches(point, element));
  const here = find();
  if (here) return here;
  // A sticky bar covers one part of the viewport, and seldom all three. What covers the middle is then the one to name.
  for (const block of ['center', 'end', 'start', 'center'] as const) {
    element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    const point = find();
    if (point) return point;
  }
  return undefined;
}

/** Some controls show only while the pointer is on their row. */
async function* hoverAround(element: Element): Acting<void> {
  const holder = [...renderedAncestry(element)].find(isShown);
  const point = holder && holder !== document.body ? freePoint(holder) : undefined;
  if (point) yield [{ kind: 'move', ...point }];
}

function obstacle(element: Element, point: Point | undefined): Error {
  const cover = point && elementAt(point);
  return cover
    ? refusal('covered', { coveredBy: identify(layerOf(cover, element), true) })
    : refusal('out_of_reach');
}

/** Where a point of a frame's document lies in this one, and what lies over it there. */
export function throughFrame(frame: Element, inner: Point) {
  const box = frame.getBoundingClientRect();
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const scale = box.width / ((frame as HTMLElement).offsetWidth || 1);
  const point = {
    x: box.left + (frame.clientLeft + Number.parseFloat(paddingLeft) + inner.x) * scale,
    y: box.top + (frame.clientTop + Number.parseFloat(paddingTop) + inner.y) * scale,
  };
  return { point, failure: elementAt(point) === frame ? undefined : failureOf(obstacle(frame, point)) };
}
