import type { Cut } from '@peek/protocol/capture';
import { area, grow, intersect, type Rect, totalArea } from '@peek/protocol/rect';
import { type Clip, EVERYWHERE } from './clips';
import { lineage, type Placed } from './layout';
import type { Survey } from './survey';
import { coreOf, type TextBox } from './text-boxes';

/** A glyph's side bearing, or a space at the end of a line, may be cut without loss. */
const SLACK_EMS = 0.3;
const MOVES_BY_SCRIPT = /carousel|swiper|slick|slider|marquee|ticker|scroller|scrollbar|\bps\b/i;

/** For each axis, the innermost box that cuts a text off. */
export function cutsOf(box: TextBox, survey: Survey): Cut[] {
  const { placed, fontSize } = box;
  if (box.isField || placed.slanted) return [];
  const cores = box.lines.map((line) => coreOf(line, fontSize));
  return (['x', 'y'] as const).flatMap((axis) => {
    for (let clip: Clip | undefined = placed.inner; clip; clip = clip.outer) {
      if (axis === 'x' ? clip.scrollsX : clip.scrollsY) break;
      const edges = along(axis, clip.cuts);
      const pixels = cores.reduce((most, core) => Math.max(most, beyond(core, edges)), 0);
      if (pixels <= (axis === 'x' ? Math.max(2, fontSize * SLACK_EMS) : 1)) continue;
      const { by } = clip;
      if (isMovedOnPurpose(placed, by)) break;
      const share = 1 - totalArea(cores.map((core) => intersect(core, edges))) / totalArea(cores);
      const slices = cores.some(
        (core) => beyond(core, edges) > 1 && area(intersect(grow(core, 0, -1), edges)) > 0,
      );
      const intent = by && intentOf(axis, placed, by, slices);
      return [{ axis, by: by && survey.capture(by.element), pixels, share, intent }];
    }
    return [];
  });
}

function along(axis: Cut['axis'], { left, top, right, bottom }: Rect): Rect {
  return { ...EVERYWHERE, ...(axis === 'x' ? { left, right } : { top, bottom }) };
}

function beyond(rect: Rect, edges: Rect): number {
  return Math.max(
    edges.left - rect.left,
    rect.right - edges.right,
    edges.top - rect.top,
    rect.bottom - edges.bottom,
  );
}

/** A carousel, a ticker or a scripted scroll box brings the rest into view by itself. */
function isMovedOnPurpose(text: Placed, by: Placed | undefined): boolean {
  if (!by) return false;
  if (by.element.scrollLeft !== 0 || by.element.scrollTop !== 0) return true;
  for (const at of lineage(text)) {
    const { element } = at;
    const names = ['class', 'aria-roledescription'].map((name) => element.getAttribute(name));
    if (MOVES_BY_SCRIPT.test(`${element.localName} ${names}`)) return true;
    if (at === by) break;
    if (at.moved && at.position !== 'absolute' && at.position !== 'fixed') return true;
  }
  return false;
}

/** `slices`: the edge runs through the letters of a line. */
function intentOf(
  axis: Cut['axis'],
  text: Placed,
  { element, style, rect }: Placed,
  slices: boolean,
): Cut['intent'] {
  if (style.maskImage !== 'none' || getComputedStyle(element, '::after').backgroundImage.includes('gradient'))
    return 'fade';
  if (axis === 'x') return style.textOverflow === 'clip' ? undefined : 'ellipsis';
  for (const at of lineage(text)) {
    if (at.style.webkitLineClamp !== 'none') return 'line-clamp';
    if (at.element === element) break;
  }
  const lineHeight = Number.parseFloat(style.lineHeight) || Number.parseFloat(style.fontSize) * 1.2;
  const padding = Number.parseFloat(style.paddingTop) + Number.parseFloat(style.paddingBottom);
  const height = style.overflowY === 'clip' ? element.clientHeight - padding : rect.height;
  return lineHeight >= height - 0.5 && (!slices || lineHeight <= height + 0.5) ? 'single-line' : undefined;
}
