import { area, grow, holds, intersect } from '@peek/protocol/rect';
import { viewportRect } from './clips';
import { lineage, type Placed } from './layout';
import type { Surface } from './surfaces';
import type { TextBox } from './text-boxes';

const OVERLAYS =
  'dialog, [popover], [aria-modal=true], [aria-busy=true], [role=dialog], [role=alertdialog], [role=menu], [role=listbox], [role=tooltip]';
const OVERLAY_NAMES =
  /modal|dialog|drop-?down|menu|pop-?(over|up|per)|tooltip|backdrop|drawer|offcanvas|lightbox|picker|suggest|autocomplete|toast|snackbar|loading|spinner/i;
const MAX_INITIALS = 3;
const AVATAR_RING = 4;
const FILLS_VIEW_FROM = 0.8;
const BUTTON = { maxArea: 0.1, maxChars: 16 };
const BAR = { minWidth: 0.9, maxHeight: 0.4 };

/** A cover's ancestors that are not also the text's, innermost first. */
export function apartFrom(cover: Placed, text: Placed): Placed[] {
  const shared = new Set(lineage(text));
  return [...lineage(cover)].filter((at) => !shared.has(at));
}

/** Whether a cover is meant to lie over the page for a while: a dialog, menu, tooltip or toast. */
export function isOverlay(branch: Placed[]): boolean {
  const floating = branch.findLastIndex(({ position }) => position === 'absolute' || position === 'fixed');
  return branch.some(({ element }, index) => {
    if (element.matches(OVERLAYS)) return true;
    if (index > floating) return false;
    const names = `${element.localName} ${element.getAttribute('class')} ${element.getAttribute('id')}`;
    return (index === floating && OVERLAY_NAMES.test(names)) || isOpenedByControl(element);
  });
}

function isOpenedByControl(element: Element): boolean {
  if (element.matches('details[open] > :not(summary), [aria-expanded=true] + *, [aria-expanded=true] > *'))
    return true;
  const id = element.getAttribute('id');
  const root = element.getRootNode() as Document | ShadowRoot;
  return Boolean(id && root.querySelector(`[aria-expanded=true][aria-controls~="${CSS.escape(id)}"]`));
}

/** Slides, tab panels and the faces of a card are stacked on purpose: like siblings with the same rectangle. */
export function isStackedOn(branch: Placed[], text: Placed): boolean {
  const top = branch.at(-1);
  const below = top && [...lineage(text)].find((at) => at.parent === top.parent);
  if (!top || !below || !holds(top.rect, below.rect) || !holds(below.rect, top.rect)) return false;
  return (
    [...top.element.classList].some((name) => below.element.classList.contains(name)) &&
    top.element.textContent.trim() !== ''
  );
}

/** Initials lie under an avatar's picture, to show until it loads or if it does not. */
export function isStandInFor({ element, parent, rect }: Placed, { placed, text }: TextBox): boolean {
  if (element.localName !== 'img' || text.length > MAX_INITIALS) return false;
  return (
    (parent === placed || parent === placed.parent) &&
    holds(grow(rect, AVATAR_RING), parent?.rect ?? placed.rect)
  );
}

export function fillsView({ rect }: Surface): boolean {
  const view = viewportRect();
  return area(intersect(rect, view)) >= area(view) * FILLS_VIEW_FROM;
}

/** A bar across the viewport, or a floating button. Any other fixed box may be a dialog or a drawer that does not say so. */
export function isFurniture({ rect, element }: Placed): boolean {
  const view = viewportRect();
  if (element.matches('[role=status], [role=alert], [aria-live]')) return false;
  if (area(rect) <= area(view) * BUTTON.maxArea && element.textContent.trim().length <= BUTTON.maxChars)
    return true;
  return rect.width >= view.right * BAR.minWidth && rect.height <= view.bottom * BAR.maxHeight;
}
