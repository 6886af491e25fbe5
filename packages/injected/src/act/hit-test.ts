import type { Point } from '@peek/protocol/action-steps';
import { isRenderedIn, renderedAncestry } from '../composed-tree';

/** The middle first, then nearer the edges, as fractions of a box. */
const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
] as const;

export function elementAt({ x, y }: Point): Element | undefined {
  let hit = document.elementFromPoint(x, y) ?? undefined;
  for (;;) {
    const inner = hit?.shadowRoot?.elementFromPoint(x, y);
    if (!inner || inner === hit) return hit;
    hit = inner;
  }
}

/** Points of an element that lie in the viewport. A link that wraps has a box for each line. */
export function pointsOf(element: Element): Point[] {
  const contents = document.createRange();
  contents.selectNodeContents(element);
  const own = [...element.getClientRects()];
  return (own.length > 0 ? own : [...contents.getClientRects()]).slice(0, 5).flatMap((box) => {
    const [left, top] = [Math.max(box.left, 0), Math.max(box.top, 0)];
    const width = Math.min(box.right, innerWidth) - left;
    const height = Math.min(box.bottom, innerHeight) - top;
    return width > 0 && height > 0
      ? SPOTS.map(([x, y]) => ({ x: left + width * x, y: top + height * y }))
      : [];
  });
}

/** Whether a click at a point would reach an element: itself, through its label, or through the control that it is part of. */
export function reaches(point: Point, element: Element): boolean {
  const hit = elementAt(point);
  if (!hit) return false;
  if (isRenderedIn(hit, element) || hit.closest('label')?.control === element) return true;
  // Slotted text is reported as its host, and an icon with no pointer events as its button.
  const encloses = hit.shadowRoot || hit.matches('button, a[href], label, [role=button]');
  return Boolean(encloses) && isRenderedIn(element, hit);
}

/** The layer that a covering element belongs to, which says more than the paragraph under the pointer. */
export function layerOf(cover: Element, covered: Element): Element {
  const own = [...renderedAncestry(cover)].filter((each) => !isRenderedIn(covered, each));
  const modal = document.querySelector(':modal');
  return (
    own.find((each) => each.matches('dialog, [role=dialog], [role=alertdialog], [popover]')) ??
    own.findLast((each) => /fixed|absolute|sticky/.test(getComputedStyle(each).position)) ??
    (modal && !isRenderedIn(covered, modal) ? modal : cover)
  );
}
