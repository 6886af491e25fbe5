import type { Overflow } from '@peek/protocol/capture';
import { area, type Rect } from '@peek/protocol/rect';
import { type Clip, pageScrollsSideways, viewportRect } from './clips';
import type { Placed } from './layout';
import type { Survey } from './survey';

export function gatherOverflow(survey: Survey): Overflow {
  const viewportWidth = viewportRect().right;
  const { scrollWidth } = document.scrollingElement ?? document.documentElement;
  const culprits: Overflow['culprits'] = [];
  if (scrollWidth <= viewportWidth + 1 || !pageScrollsSideways())
    return { viewportWidth, scrollWidth, culprits };

  const isRtl = getComputedStyle(document.body ?? document.documentElement).direction === 'rtl';
  const excess = (rect: Rect): number =>
    area(rect) > 0 ? Math.round(isRtl ? -(rect.left + scrollX) : rect.right + scrollX - viewportWidth) : 0;
  const lines = new Map(survey.texts.map((box) => [box.placed, box.lines]));
  const blamed = new Set<Placed | undefined>();
  for (const placed of survey.layout.values()) {
    if (blamed.has(placed.parent)) {
      blamed.add(placed);
      continue;
    }
    const rects = [
      ...(widensPage(placed.clip) ? [placed.rect] : []),
      ...((widensPage(placed.inner) && lines.get(placed)) || []),
    ];
    const pixels = rects.reduce((most, rect) => Math.max(most, excess(rect)), 0);
    if (pixels <= 1) continue;
    blamed.add(placed);
    if (survey.inScope(placed.element)) culprits.push({ element: survey.capture(placed.element), pixels });
  }
  return { viewportWidth, scrollWidth, culprits };
}

/** Nothing widens the page from inside a box that cuts or scrolls it, or from a fixed one. */
function widensPage({ port }: Clip): boolean {
  return !Number.isFinite(port.right - port.left);
}
