import type { Cut } from '@peek/protocol/capture';
import { lineage, type Placed } from './layout';

const MOVES_BY_SCRIPT = /carousel|swiper|slick|slider|marquee|ticker|scroller|scrollbar|\bps\b/i;
const PAGING_CONTROLS =
  ':is(button, a, [role=button]):is([aria-label*=next i], [aria-label*=slide i], [class*=next i])';
const MORE = /\b(more|expand|show all|see all)\b/i;
/** A smaller shift is a nudge into place, or what is left of an entrance. */
const TRAVEL_PIXELS = 8;

/** A carousel, a ticker or a scripted scroll box brings the rest into view by itself. */
export function isMovedOnPurpose(axis: Cut['axis'], text: Placed, by: Placed): boolean {
  if (by.element.scrollLeft !== 0 || by.element.scrollTop !== 0) return true;
  for (const at of lineage(text)) {
    const names = ['class', 'aria-roledescription'].map((name) => at.element.getAttribute(name));
    if (MOVES_BY_SCRIPT.test(`${at.element.localName} ${names}`)) return true;
    if (at === by) break;
    if (travels(axis, at) || (axis === 'x' && isSlide(at, by))) return true;
  }
  return false;
}

function travels(axis: Cut['axis'], { style, position }: Placed): boolean {
  if (style.animationName !== 'none' && style.animationIterationCount.includes('infinite')) return true;
  if (position === 'absolute' || position === 'fixed') return false;
  const { e, f } = new DOMMatrix(style.transform);
  const [x = 0, y = 0] = style.translate.split(' ').map((length) => Number.parseFloat(length) || 0);
  return Math.abs(axis === 'x' ? e + x : f + y) > TRAVEL_PIXELS;
}

/** One of a row of like boxes that runs past the edge, with a button nearby that pages through them. */
function isSlide({ element, parent, rect }: Placed, by: Placed): boolean {
  const twin = element.previousElementSibling;
  if (!twin || rect.right <= by.rect.right || !/flex|grid/.test(parent?.style.display ?? '')) return false;
  if (Math.abs(twin.getBoundingClientRect().width - rect.width) > 1) return false;
  return Boolean((by.parent ?? by).element.querySelector(PAGING_CONTROLS));
}

/** How the author asked for a cut, if at all. `slices`: the edge runs through the letters of a line. */
export function intentOf(axis: Cut['axis'], text: Placed, by: Placed, slices: boolean): Cut['intent'] {
  const { element, style, rect } = by;
  if (fadesOut(by)) return 'fade';
  if (axis === 'x') return style.textOverflow === 'clip' ? undefined : 'ellipsis';
  for (const at of lineage(text)) {
    if (at.style.webkitLineClamp !== 'none') return 'line-clamp';
    if (at === by) break;
  }
  if (isCollapsed(element)) return 'collapsed';
  const lineHeight = Number.parseFloat(style.lineHeight) || Number.parseFloat(style.fontSize) * 1.2;
  const padding = Number.parseFloat(style.paddingTop) + Number.parseFloat(style.paddingBottom);
  const height = style.overflowY === 'clip' ? element.clientHeight - padding : rect.height;
  return lineHeight >= height - 0.5 && (!slices || lineHeight <= height + 0.5) ? 'single-line' : undefined;
}

/** By a mask, or by a gradient from transparent that is laid over its end. */
function fadesOut({ element, style }: Placed): boolean {
  if (style.maskImage !== 'none' || getComputedStyle(element, '::after').backgroundImage.includes('gradient'))
    return true;
  return [element.lastElementChild, element.nextElementSibling].some((veil) => {
    if (!veil) return false;
    const { position, backgroundImage } = getComputedStyle(veil);
    return (
      position === 'absolute' && /gradient\(.*(, |\/ )0\)/.test(backgroundImage.replace(/rgb\([^)]*\)/g, ''))
    );
  });
}

/** A "Show more" button opens the rest. A "Read more" link leads elsewhere, and excuses no cut. */
function isCollapsed(box: Element): boolean {
  const id = box.getAttribute('id');
  const root = box.getRootNode() as Document | ShadowRoot;
  if (id && root.querySelector(`[aria-expanded=false][aria-controls~="${CSS.escape(id)}"]`)) return true;
  const next = box.nextElementSibling;
  return Boolean(next?.matches('button, [aria-expanded=false]') && MORE.test(next.textContent));
}
