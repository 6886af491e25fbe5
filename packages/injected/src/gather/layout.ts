import { isClippedAway, isElement, isText, renderedChildren } from '../reading/rendered-tree';
import { type Clip, contentClip, viewportClips } from './clips';

/** A rendered element, with what it takes over from those around it. Rectangles are in the viewport as it was measured. */
export interface Placed {
  element: Element;
  style: CSSStyleDeclaration;
  parent?: Placed;
  rect: DOMRect;
  /** What clips its box, which for a positioned element need not be its parent. */
  clip: Clip;
  /** What clips its text and its children in the flow. */
  inner: Clip;
  position: string;
  /** Its own times that of its ancestors; 0 where it is clipped to nothing for screen readers. */
  opacity: number;
  /** The nearest fixed or sticky element: itself, or one around it. */
  pinned?: Placed;
  /** It is turned or slanted, so that its rectangle is more than it covers. */
  slanted: boolean;
  ariaHidden: boolean;
  /** Its own text nodes that are not blank. */
  textNodes: Text[];
}

/** In the order of the flat tree. */
export type Layout = Map<Element, Placed>;

/** The clips that an absolute and a fixed descendant would get. */
interface Containers {
  absolute: Clip;
  fixed: Clip;
}

/** A frame gets a layout of its own, and a graphic counts as one picture. */
const NOT_ENTERED = /^(svg|i?frame|noscript)$/;

/** One walk of the flat tree, which the gatherers of text, paint and overflow share. */
export function readLayout(): Layout {
  const layout: Layout = new Map();
  const { page, fixed, source } = viewportClips();
  const top: Containers = { absolute: page, fixed };

  const visit = (element: Element, parent: Placed | undefined, around: Containers): void => {
    const style = getComputedStyle(element);
    if (!element.checkVisibility() && style.display !== 'contents') return;
    const { position, transform } = style;
    const isOut = position === 'absolute' || position === 'fixed';
    // The top layer is painted apart from its ancestors.
    const escapes = isOut && element.matches(':modal, :popover-open');
    const containers = escapes ? top : around;
    const clip = isOut ? containers[position] : (parent?.inner ?? page);
    const matrix = transform === 'none' ? undefined : new DOMMatrix(transform);
    const placed: Placed = {
      element,
      style,
      parent,
      rect: element.getBoundingClientRect(),
      clip,
      inner: clip,
      position,
      opacity: isClippedAway(style) ? 0 : Number(style.opacity) * (escapes ? 1 : (parent?.opacity ?? 1)),
      pinned: parent?.pinned,
      slanted: Boolean(parent?.slanted || matrix?.b || matrix?.c) || style.rotate !== 'none',
      ariaHidden: parent?.ariaHidden || element.getAttribute('aria-hidden') === 'true',
      textNodes: [],
    };
    if (position === 'fixed' || position === 'sticky') placed.pinned = placed;
    if (parent && element !== source) placed.inner = contentClip(placed);
    layout.set(element, placed);
    if (NOT_ENTERED.test(element.localName)) return;

    const holdsFixed = matrix !== undefined || style.translate !== 'none';
    const within = {
      absolute: holdsFixed || position !== 'static' ? placed.inner : containers.absolute,
      fixed: holdsFixed ? placed.inner : containers.fixed,
    };
    for (const child of renderedChildren(element)) {
      if (isElement(child)) visit(child, placed, within);
      else if (isText(child) && /\S/.test(child.data)) placed.textNodes.push(child);
    }
  };

  if (document.documentElement) visit(document.documentElement, undefined, top);
  return layout;
}

/** An element, then those around it. */
export function* lineage(placed: Placed | undefined): Generator<Placed> {
  for (let at = placed; at; at = at.parent) yield at;
}
