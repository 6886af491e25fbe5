import type { Action } from '@peek/protocol/action';
import { type Outcome, offsetOf } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { renderedAncestry } from '../composed-tree';
import { elementAt } from './hit-test';

/** With only a target, brings it into view. With a value, scrolls what holds the target, or else the page. */
export function scroll(target: Element | undefined, { value }: Action): Outcome {
  if (target && value === undefined) {
    const before = JSON.stringify(target.getBoundingClientRect());
    target.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    return { changed: before !== JSON.stringify(target.getBoundingClientRect()), confirmed: true };
  }
  const pane = paneOf(target);
  const [left, top] = distanceOf(value?.trim().toLowerCase() ?? 'down', pane);
  const before = [pane.scrollLeft, pane.scrollTop].join();
  pane.scrollBy({ left, top, behavior: 'instant' });
  const changed = before !== [pane.scrollLeft, pane.scrollTop].join();
  const [x, y] = [pane.scrollLeft, pane.scrollTop].map(Math.round);
  return {
    changed,
    confirmed: changed,
    facts: { position: { x, y, maxY: pane.scrollHeight - pane.clientHeight } },
  };
}

function paneOf(target: Element | undefined): Element {
  const page = document.scrollingElement ?? document.documentElement;
  // In many apps the document stands still, and a pane in its middle scrolls.
  const from = target ?? (overflows(page) ? undefined : elementAt({ x: innerWidth / 2, y: innerHeight / 2 }));
  const scrolls = (element: Element) =>
    overflows(element) && /auto|scroll/.test(getComputedStyle(element).overflow);
  return (from && [...renderedAncestry(from)].find(scrolls)) ?? page;
}

function overflows({ scrollHeight, clientHeight, scrollWidth, clientWidth }: Element): boolean {
  return scrollHeight > clientHeight || scrollWidth > clientWidth;
}

function distanceOf(value: string, { clientWidth, clientHeight, scrollHeight }: Element): number[] {
  const [, word = '', amount] = /^([a-z]*)[\s:]*(-?\d+)?(?:px)?$/.exec(value) ?? [];
  const [across, down] = [clientWidth, clientHeight].map((side) => Number(amount ?? side * 0.8)) as [
    number,
    number,
  ];
  const named = new Map([
    ['down', [0, down]],
    ['up', [0, -down]],
    ['right', [across, 0]],
    ['left', [-across, 0]],
    ['bottom', [0, scrollHeight]],
    ['top', [0, -scrollHeight]],
  ]);
  const distance = offsetOf(value) ?? named.get(word || (amount ? 'down' : ''));
  if (distance) return distance;
  throw new PeekError(
    'invalid_value',
    'That is not a way to scroll.',
    'Give down, up, left, right, top, bottom, pixels, or "dx,dy".',
  );
}
