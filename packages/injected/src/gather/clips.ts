import { intersect, type Rect } from '@peek/protocol/rect';
import type { Placed } from './layout';

export const EVERYWHERE: Rect = { left: -Infinity, top: -Infinity, right: Infinity, bottom: Infinity };

/** A box that limits what shows of its content, and through `outer` those around it. */
export interface Clip {
  /** Absent for the viewport. */
  by?: Placed;
  /** The edges that cut for good. Along an axis that scrolls, or lets content out, they are infinite. */
  cuts: Rect;
  scrollsX: boolean;
  scrollsY: boolean;
  /** What this box and those around it let the user reach. */
  reach: Rect;
  /** What they show as they are scrolled now. */
  port: Rect;
  /** The nearest box that scrolls. Things with the same one keep their places towards each other. */
  scroller?: Placed;
  /** Nothing in it can be seen. */
  shut: boolean;
  outer?: Clip;
}

const NEVER_CLIPS = /^(inline|contents|table-(row|.*-group))$/;

/** The element whose `overflow` the viewport takes. */
function viewportOverflowSource(): Element {
  const root = document.documentElement;
  return getComputedStyle(root).overflow === 'visible' ? (document.body ?? root) : root;
}

export function viewportRect(): Rect {
  const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
  return { left: 0, top: 0, right: clientWidth, bottom: clientHeight };
}

export function pageScrollsSideways(): boolean {
  return !/hidden|clip/.test(getComputedStyle(viewportOverflowSource()).overflowX);
}

/** A page that cannot scroll down is mostly locked for a dialog, so its lower edge is taken to cut nothing. */
export function viewportClips(): { page: Clip; fixed: Clip; source: Element } {
  const view = viewportRect();
  const isRtl = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  const sideways = isRtl
    ? { left: -Infinity, right: view.right - scrollX }
    : { left: -scrollX, right: Infinity };
  const page = { ...view, ...(pageScrollsSideways() && sideways), top: -scrollY, bottom: Infinity };
  const clip = (cuts: Rect): Clip => ({
    cuts,
    reach: cuts,
    port: cuts,
    scrollsX: false,
    scrollsY: false,
    shut: false,
  });
  return { page: clip(page), fixed: clip(view), source: viewportOverflowSource() };
}

/** The clip of an element's content: its own where it has one, or else the one that it is in. */
export function contentClip(placed: Placed): Clip {
  const { style, clip: outer } = placed;
  const contained = /paint|content|strict/.test(style.contain);
  if ((style.overflow === 'visible' && !contained) || NEVER_CLIPS.test(style.display)) return outer;
  const box = paddingBox(placed.element);
  const [overflowX = '', overflowY = ''] = [style.overflowX, style.overflowY].map((overflow) =>
    contained && overflow === 'visible' ? 'clip' : overflow,
  );
  const edges = (pattern: RegExp): Rect => ({
    ...EVERYWHERE,
    ...(pattern.test(overflowX) && { left: box.left, right: box.right }),
    ...(pattern.test(overflowY) && { top: box.top, bottom: box.bottom }),
  });
  const scrollsX = /auto|scroll/.test(overflowX);
  const scrollsY = /auto|scroll/.test(overflowY);
  const cuts = edges(/hidden|clip/);
  const bounds = edges(/hidden|clip|auto|scroll/);
  const opening = intersect(bounds, outer.reach);
  return {
    by: placed,
    cuts,
    scrollsX,
    scrollsY,
    reach: {
      ...opening,
      ...(scrollsX && { left: -Infinity, right: Infinity }),
      ...(scrollsY && { top: -Infinity, bottom: Infinity }),
    },
    port: intersect(bounds, outer.port),
    scroller: scrollsX || scrollsY ? placed : outer.scroller,
    shut: outer.shut || opening.right - opening.left <= 2 || opening.bottom - opening.top <= 2,
    outer,
  };
}

/** Inside the borders and scroll bars, under any scaling. */
export function paddingBox(element: Element): Rect {
  const { left, top, width, height } = element.getBoundingClientRect();
  const { offsetWidth, offsetHeight, clientLeft, clientTop, clientWidth, clientHeight } =
    element as HTMLElement;
  if (!offsetWidth || !offsetHeight) return { left, top, right: left + width, bottom: top + height };
  const [x, y] = [width / offsetWidth, height / offsetHeight];
  return {
    left: left + clientLeft * x,
    top: top + clientTop * y,
    right: left + (clientLeft + clientWidth) * x,
    bottom: top + (clientTop + clientHeight) * y,
  };
}
