import { collapseSpace } from '@peek/protocol/text';

/** The tree as it is rendered: through open shadow roots, and up out of same-origin frames. */

/** A root and every open shadow root below it. */
export function rootsIn(root: Document | ShadowRoot | Element): (Document | ShadowRoot | Element)[] {
  const own = 'shadowRoot' in root && root.shadowRoot ? rootsIn(root.shadowRoot) : [];
  const below = [...root.querySelectorAll('*')].flatMap(({ shadowRoot }) =>
    shadowRoot ? rootsIn(shadowRoot) : [],
  );
  return [root, ...own, ...below];
}

export function queryDeep(root: Document | Element, selector: string): Element[] {
  return rootsIn(root).flatMap((each) => [...each.querySelectorAll(selector)]);
}

/** The parent in the markup: an element, a shadow root's host, or a same-origin frame's element. */
export function outerElement(element: Element): Element | undefined {
  const parent = element.parentNode;
  if (parent === element.ownerDocument) return element.ownerDocument.defaultView?.frameElement ?? undefined;
  return element.parentElement ?? (parent as ShadowRoot | null)?.host;
}

/** An element and those that an event on it would bubble through. */
export function* renderedAncestry(element: Element): Generator<Element> {
  for (
    let at: Element | undefined = element;
    at?.ownerDocument === element.ownerDocument;
    at = at.assignedSlot ?? outerElement(at)
  )
    yield at;
}

export function isRenderedIn(element: Element, container: Element): boolean {
  return [...renderedAncestry(element)].includes(container);
}

/** Whether it takes up room on the page. Like a person's pointer, this does not ask about opacity. */
export function isShown(element: Element): boolean {
  if (getComputedStyle(element).display === 'contents')
    return [...element.children].some(isShown) || Boolean(element.textContent?.trim());
  const { width, height } = element.getBoundingClientRect();
  return width > 0 && height > 0 && element.checkVisibility({ visibilityProperty: true });
}

export function shownText(element: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only what is rendered is wanted
  return collapseSpace((element as Partial<HTMLElement>).innerText ?? element.textContent);
}
