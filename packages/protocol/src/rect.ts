import type { Box } from './finding';

/** A rectangle by its edges, any of which may be infinite. */
export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function intersect(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function union(rects: Rect[]): Rect {
  return rects.reduce((a, b) => ({
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  }));
}

export function area({ left, top, right, bottom }: Rect): number {
  return right > left && bottom > top ? (right - left) * (bottom - top) : 0;
}

export function totalArea(rects: Rect[]): number {
  return rects.reduce((sum, rect) => sum + area(rect), 0);
}

/** Whether `outer` holds `inner`, give or take a pixel. */
export function holds(outer: Rect, inner: Rect): boolean {
  const { left, top, right, bottom } = grow(outer, 1);
  return inner.left >= left && inner.top >= top && inner.right <= right && inner.bottom <= bottom;
}

export function grow({ left, top, right, bottom }: Rect, x: number, y = x): Rect {
  return { left: left - x, top: top - y, right: right + x, bottom: bottom + y };
}

export function shift({ left, top, right, bottom }: Rect, x: number, y: number): Rect {
  return { left: left + x, top: top + y, right: right + x, bottom: bottom + y };
}

export function middleOf({ left, top, right, bottom }: Rect): { x: number; y: number } {
  return { x: (left + right) / 2, y: (top + bottom) / 2 };
}

export function boxOf({ left, top, right, bottom }: Rect): Box {
  return {
    x: Math.round(left),
    y: Math.round(top),
    width: Math.round(right - left),
    height: Math.round(bottom - top),
  };
}
