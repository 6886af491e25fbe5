import { intersect, middleOf, type Rect } from '@peek/protocol/rect';
import { type Clip, paddingBox, viewportRect } from './clips';
import type { Placed } from './layout';

/** Scrolls things into view, only by boxes that a person could scroll, and puts them all back afterwards. */
export class ScrollTrip {
  private readonly origins = new Map<Element, { left: number; top: number }>();

  /** Brings a rectangle of an element to the middle of each box around it. Says whether anything moved. */
  centre(clip: Clip, measure: () => Rect | undefined): boolean {
    let moved = false;
    for (let at: Clip | undefined = clip; at; at = at.outer) {
      const scroller = at.by?.element ?? document.scrollingElement;
      const rect = measure();
      if (!scroller || !rect || (at.by ? at.scroller !== at.by : Number.isFinite(at.cuts.bottom))) continue;
      const port = at.by ? paddingBox(scroller) : viewportRect();
      const { scrollLeft: left, scrollTop: top } = scroller;
      if (!this.origins.has(scroller)) this.origins.set(scroller, { left, top });
      const startShows = rect.left >= port.left && rect.left < middleOf(port).x;
      const fits = rect.left >= port.left && rect.right <= port.right;
      scroller.scrollBy({
        left: fits || startShows || (at.by && !at.scrollsX) ? 0 : rect.left - port.left - 8,
        top: at.by && !at.scrollsY ? 0 : Math.min(middleOf(rect).y - middleOf(port).y, rect.top - port.top),
        behavior: 'instant',
      });
      moved ||= scroller.scrollLeft !== left || scroller.scrollTop !== top;
    }
    return moved;
  }

  /** Whether everything is scrolled as it was found. */
  get atHome(): boolean {
    return [...this.origins].every(
      ([{ scrollLeft, scrollTop }, { left, top }]) => scrollLeft === left && scrollTop === top,
    );
  }

  goHome(): void {
    for (const [scroller, origin] of this.origins) scroller.scrollTo({ ...origin, behavior: 'instant' });
    this.origins.clear();
  }
}

/** What the boxes of a clip show of `view` as they are scrolled now. */
export function portNow(clip: Clip, view: Rect, known = new Map<Placed, Rect>()): Rect {
  const { by, outer } = clip;
  if (!by || !outer) return view;
  let port = known.get(by);
  if (!port) {
    const around = portNow(outer, view, known);
    const box = paddingBox(by.element);
    const limitsX = clip.scrollsX || Number.isFinite(clip.cuts.left);
    const limitsY = clip.scrollsY || Number.isFinite(clip.cuts.top);
    port = intersect(around, {
      ...around,
      ...(limitsX && { left: box.left, right: box.right }),
      ...(limitsY && { top: box.top, bottom: box.bottom }),
    });
    known.set(by, port);
  }
  return port;
}
