import type { PageQuery } from '@peek/protocol/action';
import { collapseSpace } from '@peek/protocol/text';
import { computeAccessibleName, getRole } from 'dom-accessibility-api';
import { isShown, queryDeep, renderedAncestry, shownText } from './composed-tree';
import { matchCss } from './match-css';
import { pageHandleOf } from './page-handle';

export interface Found {
  elements: Element[];
  /** Higher is better. Of several documents, those with the best matches count. */
  quality: number;
  /** Set by `preferShown` when they are visible. */
  shown?: true;
}

const UNSPOKEN = 'head, head *, script, style, noscript, template, option';
const CONTROLS = 'input, textarea, select, button, [aria-label], [aria-labelledby], [title], [alt]';

/**
 * The elements of one document, open shadow roots included, that a query names. A whole name or text
 * beats a part of one, and letter case counts only to break a tie. Throws on CSS that is not valid.
 */
export function findElements({ ref, selector, role, name, text }: PageQuery, root = document): Found {
  if (ref) {
    const handle = pageHandleOf(root);
    const node = handle?.load === ref.load ? handle.nodeOf(ref.node) : undefined;
    const element = node?.nodeType === Node.ELEMENT_NODE ? (node as Element) : node?.parentElement;
    return { elements: element?.isConnected && element.ownerDocument === root ? [element] : [], quality: 0 };
  }
  let elements = selector ? matchCss(root, selector) : queryDeep(root, '*');
  // `body` means the page's own, though each frame has one too.
  if (root.defaultView?.parent !== root.defaultView && /^(html|body|:root)$/i.test(selector?.trim() ?? ''))
    elements = [];
  if (role) elements = elements.filter((element) => roleOf(element) === role.toLowerCase());
  if (!selector) elements = elements.filter((element) => !element.matches(UNSPOKEN) || role === 'option');
  if (name !== undefined) {
    const named = role || selector ? elements : elements.filter((element) => element.matches(CONTROLS));
    const found = best(named, name, namesOf);
    return found.elements.length > 0 || role || selector ? found : findElements({ text: name }, root);
  }
  if (text === undefined) return { elements, quality: 0 };
  if (role || selector) return best(elements, text, (element) => [textOf(element), ...namesOf(element)]);
  const written = best(innermost(elements, text), text, (element) => [textOf(element)]);
  const labelled = best(
    elements.filter((element) => element.matches(CONTROLS)),
    text,
    namesOf,
  );
  return labelled.quality > written.quality ? labelled : written;
}

/** Where one element is needed, one that shows is meant rather than its hidden twins. */
export function preferShown({ elements, quality }: Found): Found {
  const shown = elements.filter(isShown);
  return shown.length > 0 ? { elements: shown, quality: quality + 10, shown: true } : { elements, quality };
}

function best(elements: Element[], wanted: string, textsOf: (element: Element) => string[]): Found {
  const scored = elements.map((element) => {
    const likeness = Math.max(...textsOf(element).map((text) => likenessOf(text, collapseSpace(wanted))));
    return { element, score: likeness > 0 && isShown(element) ? likeness + 3 : likeness };
  });
  const quality = scored.reduce((top, { score }) => Math.max(top, score), 0);
  return {
    elements: scored.filter(({ score }) => score > 0 && score === quality).map(({ element }) => element),
    quality,
  };
}

export function likenessOf(text: string, wanted: string): number {
  if (text === wanted) return 3;
  if (text.toLowerCase() === wanted.toLowerCase()) return 2;
  return wanted && text.toLowerCase().includes(wanted.toLowerCase()) ? 1 : 0;
}

function innermost(elements: Element[], text: string): Element[] {
  const holders = elements.filter((element) => likenessOf(textOf(element), collapseSpace(text)) > 0);
  const outer = new Set(holders.flatMap((element) => [...renderedAncestry(element)].slice(1)));
  return holders.filter((element) => !outer.has(element));
}

function textOf(element: Element): string {
  // An ancestor's textContent holds the source of its scripts, which nobody reads.
  return element.querySelector('script, style') ? shownText(element) : collapseSpace(element.textContent);
}

export function namesOf(element: Element): string[] {
  return [computeAccessibleName(element), element.getAttribute('placeholder') ?? ''].map(collapseSpace);
}

/** ARIA gives password and date fields no role, yet everyone calls them text boxes. */
export function roleOf(element: Element): string | null {
  const typedInto = 'input:not([type=hidden], [type=file]), [contenteditable=""], [contenteditable=true]';
  return getRole(element) ?? (element.matches(typedInto) ? 'textbox' : null);
}
