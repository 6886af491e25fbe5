import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import { compileSelector } from './compile-selector';
import { describeNode } from './describe-node';
import { type Dom, nodeOf } from './dom-at';
import { type DomNode, walk } from './dom-node';

const MAX_CANDIDATES = 10;
const ONE_PER_DOCUMENT = ['html', 'head', 'body'];

/** The elements that CSS or a ref names, in document order, shadow roots and frames included. */
export function queryAll(dom: Dom, selector: string): DomNode[] {
  const ref = parseRef(selector);
  if (!ref) return [...walk(dom.root)].filter(compileSelector(selector));
  if (!dom.loads.has(ref.load)) {
    throw new PeekError(
      'stale_ref',
      `${selector} is not of the page load shown at this moment, which is number ${dom.top.load}.`,
      'Pass the ts of the row that gave the ref, or find the element again with CSS.',
    );
  }
  const node = nodeOf(dom, ref);
  return node?.kind === 'element' ? [node] : [];
}

export function queryOne(dom: Dom, selector: string): DomNode {
  const matches = queryAll(dom, selector);
  const [first] = matches;
  if (!first) {
    throw new PeekError(
      'no_match',
      `Nothing matches "${selector}" at ${dom.ts}.`,
      'query_dom_history with this selector tells when it was in the page; pass that ts. Or leave selector out to read the whole page.',
    );
  }
  // `body` means the page's own, though each frame has one too.
  if (matches.length === 1 || matches.every(({ tag }) => tag === first.tag && ONE_PER_DOCUMENT.includes(tag)))
    return first;
  throw new PeekError(
    'ambiguous_selector',
    `"${selector}" matches ${matches.length} elements.`,
    "Pass one candidate's ref as selector, or narrow the CSS.",
    { candidates: matches.slice(0, MAX_CANDIDATES).map((node) => describeNode(node, { withText: true })) },
  );
}
