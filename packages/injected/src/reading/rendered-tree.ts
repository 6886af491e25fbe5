import { MASK } from '@peek/protocol/redact/mask';
import { followsSecretName } from '@peek/protocol/redact/neighbours';
import { isPrivate } from '../privacy';

/** The tree as a person sees it. Nodes may come from other frames, so nothing here uses `instanceof`. */

/** Their children are a fallback or a value, and are not drawn as nodes. */
const LEAVES = new Set(['select', 'textarea', 'video', 'audio', 'canvas', 'progress', 'meter', 'object']);
const UNDRAWN = new Set(['noscript', 'defs', 'symbol', 'title', 'desc', 'metadata', 'style', 'script']);
const CLIPS_ALL = /^(inset\((50|100)%\)|circle\(0(px|%)|rect\(([01]px,? ?){4}\))/;

export function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

/** Through open shadow roots, slots and the frames that a script can enter. */
export function renderedChildren(element: Element): Iterable<Node> {
  const tag = element.localName;
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  if (LEAVES.has(tag)) return [];
  if (tag === 'iframe' || tag === 'frame') {
    const root = (element as HTMLIFrameElement).contentDocument?.documentElement;
    return root ? [root] : [];
  }
  if (tag === 'details' && !element.hasAttribute('open')) return element.querySelectorAll(':scope > summary');
  const assigned = tag === 'slot' ? (element as HTMLSlotElement).assignedNodes?.() : undefined;
  return assigned?.length ? assigned : element.childNodes;
}

/** A frame of another origin, which only the caller can enter. A replay has none. */
export function isForeignFrame(element: Element): boolean {
  return 'contentDocument' in element && element.localName !== 'object' && !element.contentDocument;
}

/** Whether nothing of an element or of what it holds can be seen. `visibility` is not asked, since a child can undo it. */
export function isConcealed(element: Element, style: CSSStyleDeclaration): boolean {
  const { display } = style;
  if (display === 'none' || UNDRAWN.has(element.localName)) return true;
  if (display === 'contents') return false;
  if (style.opacity === '0' || style.contentVisibility === 'hidden' || isClippedAway(style)) return true;
  if (element === element.ownerDocument.documentElement || element === element.ownerDocument.body)
    return false;
  const { overflowX, overflowY, position } = style;
  const floats = position === 'absolute' || position === 'fixed';
  if (!floats && overflowX === 'visible' && overflowY === 'visible') return false;
  const box = element.getBoundingClientRect();
  if (
    display !== 'inline' &&
    ((overflowX !== 'visible' && box.width <= 1) || (overflowY !== 'visible' && box.height <= 1))
  )
    return true;
  return floats && box.width > 0 && box.height > 0 && isOutOfReach(element, box, position === 'fixed');
}

/** The usual ways to leave an element to screen readers alone. */
export function isClippedAway(style: CSSStyleDeclaration): boolean {
  return (
    CLIPS_ALL.test(style.clipPath) || (/absolute|fixed/.test(style.position) && CLIPS_ALL.test(style.clip))
  );
}

/** Where no scrolling leads: a closed drawer, or a link parked at `left: -9999px`. */
function isOutOfReach(element: Element, box: DOMRect, isFixed: boolean): boolean {
  const { innerWidth = 0, innerHeight = 0 } = element.ownerDocument.defaultView ?? {};
  const holder = (element as HTMLElement).offsetParent;
  if (isFixed && !holder)
    return box.right <= 0 || box.bottom <= 0 || box.left >= innerWidth || box.top >= innerHeight;
  return box.right < 0 && (element as HTMLElement).offsetLeft + box.width < -innerWidth / 2;
}

export function isInline({ display }: CSSStyleDeclaration): boolean {
  return display.startsWith('inline') || display === 'contents' || display.startsWith('ruby');
}

/** A text node's words, unless the page marks them as private or names them as a secret. */
export function wordsOf(text: Text): string {
  const { parentElement, data } = text;
  return parentElement && data.trim() && (isPrivate(parentElement) || followsSecretName(text, data))
    ? MASK
    : data;
}
