import { MAX_PATH_POINTS } from '@peek/protocol/recorder-limits';
import type { Context } from '../context';
import { later, now } from '../natives';
import type { Action, ActionLog } from './action-log';
import { isFromPage } from './controls';
import { modifiersOf } from './key-effect';
import { positionIn, surfaceOf } from './pointer-place';

const WHEEL_IDLE_MS = 300;
const SAME_PLACE_PX = 5;

/** Turns of the wheel at one place, with the same keys held. */
interface Burst {
  first: WheelEvent;
  lastAt: number;
  surface: Element;
  position: Action['position'];
  /** Those of the action that is being held. */
  turns?: NonNullable<Action['path']>;
}

/** Records the turns of the wheel that the page took for itself, as for a zoom. The others are scrolls. */
export function recordWheel(context: Context, log: ActionLog): void {
  let mutated = false;
  let scrolledAt = 0;
  let latest: Burst | undefined;
  context.when('mutations', () => {
    mutated = true;
  });
  context.listen('scroll', () => {
    scrolledAt = now();
  });

  function add(burst: Burst, { deltaX, deltaY }: WheelEvent, ts: number, ms: number): void {
    const { surface, position, first } = burst;
    if (!burst.turns || burst.turns.length === MAX_PATH_POINTS) log.settle();
    log.hold('wheel', surface, WHEEL_IDLE_MS, () => {
      const [target, path]: [Action['target'], NonNullable<Action['path']>] = [log.describe(surface), []];
      burst.turns = path;
      const sum = (axis: 0 | 1) => Math.round(path.reduce((total, turn) => total + turn[axis], 0));
      const modifiers = modifiersOf(first);
      return () => ({ type: 'wheel', ts, target, value: `${sum(0)},${sum(1)}`, modifiers, position, path });
    });
    const rounded = (delta: number) => Math.round(delta * 100) / 100;
    burst.turns?.push([rounded(deltaX), rounded(deltaY), burst.turns.length > 0 ? ms : 0]);
  }

  context.listen<WheelEvent>('wheel', (event, element) => {
    if (isFromPage(event)) return;
    const ts = now();
    if (!latest || ts - latest.lastAt > WHEEL_IDLE_MS || !isAlike(latest.first, event)) {
      const surface = surfaceOf(element);
      latest = { first: event, lastAt: ts, surface, position: positionIn(surface, event) };
    }
    const [burst, ms] = [latest, ts - latest.lastAt];
    burst.lastAt = ts;
    mutated = false;
    // Only once the page's own listeners have run is it known what they did.
    later(() => {
      const scrolls = () => now() - scrolledAt < WHEEL_IDLE_MS || canScroll(element);
      const drawn = mutated || element.localName === 'canvas';
      if (event.defaultPrevented || (drawn && !scrolls())) add(burst, event, ts, ms);
    }, 0);
  });
}

function isAlike(first: WheelEvent, event: WheelEvent): boolean {
  return (
    Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= SAME_PLACE_PX &&
    String(modifiersOf(event)) === String(modifiersOf(first))
  );
}

function canScroll(element: Element): boolean {
  for (let at: Element | null = element; at; at = at.parentElement) {
    const overflows = at.scrollHeight > at.clientHeight + 1;
    if (overflows && (!at.parentElement || /auto|scroll/.test(getComputedStyle(at).overflowY))) return true;
  }
  return false;
}
