import { intersect, middleOf, type Rect } from '@peek/protocol/rect';
import { type Clip, paddingBox, viewportRect } from './clips';
import type { Placed } from './layout';

type Positions = Map<Element, { left: number; top: number }>;

/** Scrolls things into view, only by boxes that a person could scroll, and puts them all back afterwards. */
export class ScrollTrip {
  private readonly origins: Positions = new Map();
  private readonly stops = new Map<string, Positions>();

  /** Brings a rectangle of an element to a `height` in each box around it, from 0 for the top to 1. */
  bring(clip: Clip, measure: () => Rect | undefined, height = 0.5): void {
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
        top:
          at.by && !at.scrollsY
            ? 0
            : Math.min(middleOf(rect).y - (port.bottom - port.top) * height, rect.top) - port.top,
        behavior: 'instant',
      });
    }
  }

  /** Notes the present scroll positions, and gives a key that is the same whenever they are. */
  markStop(): string {
    const moved: Positions = new Map();
    const key = [...this.origins].flatMap(([scroller, origin], index) => {
      const { scrollLeft: left, scrollTop: top } = scroller;
      if (left === origin.left && top === origin.top) return [];
      moved.set(scroller, { left, top });
      return [index, left, top];
    });
    this.stops.set(key.join(), moved);
    return key.join();
  }

  /** Goes back to an earlier stop that `suits`, whose screenshot can then serve again. */
  revisit(suits: () => boolean): boolean {
    return [...this.stops.values()].some((stop) => {
      this.goTo(stop);
      return suits();
    });
  }

  goHome(): void {
    this.goTo(new Map());
  }

  private goTo(stop: Positions): void {
    for (const [scroller, origin] of this.origins)
      scroller.scrollTo({ ...(stop.get(scroller) ?? origin), behavior: 'instant' });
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
