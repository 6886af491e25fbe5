/** Reads what a page shows, live or replayed. */

export { identify } from '../identify';
export { attributeOf, isChecked, isEnabled, isVisible, readTexts } from '../reading/element-facts';
export { elementsAt } from '../reading/elements-at';
export { inspect } from '../reading/inspect';
export { readOutline } from '../reading/outline';
export { readTables } from '../reading/table';
export { hasAuthorStyles, readTokens } from '../reading/tokens';
export { shrinkImage } from '../shrink-image';

export function wholePage(): Element {
  return document.documentElement;
}

/** The scrollable page, in the viewport's coordinates. */
export function pageBox(): { x: number; y: number; width: number; height: number } {
  const { scrollWidth, scrollHeight } = document.scrollingElement ?? document.documentElement;
  return {
    x: -scrollX,
    y: -scrollY,
    width: Math.max(scrollWidth, innerWidth),
    height: Math.max(scrollHeight, innerHeight),
  };
}
