import { messageOf, PeekError } from '@peek/protocol/errors';
import { compile, type Options } from 'css-select';
import type { DomNode } from './dom-node';
import { textContent } from './fields';

/** Each descendant combinator multiplies the work by the tree's depth, so one element's test has a limit. */
const MAX_STEPS = 1_000_000;

/** States that rrweb keeps in attributes of its own. */
const PSEUDOS = {
  modal: 'dialog[open][rr_open_mode=modal]',
  'popover-open': '[popover][rr_open_mode=popover]',
  open: ':is(dialog, details)[open]',
};

/** A test for CSS in which a shadow root's and a frame's elements count as children of their host. */
export function compileSelector(selector: string): (node: DomNode) => boolean {
  let steps = 0;
  const adapter: Options<DomNode, DomNode>['adapter'] = {
    isTag: (node): node is DomNode => node.kind === 'element',
    getName: (node) => node.tag,
    getAttributeValue: attributeOf,
    hasAttrib: (node, name) => attributeOf(node, name) !== undefined,
    getChildren: (node) => [...(node.inner?.children ?? []), ...node.children],
    getSiblings: (node) => (node.parent?.children ?? [node]) as DomNode[],
    getText: textContent,
    removeSubsets: (nodes) => nodes,
    prevElementSibling(node) {
      let previous = node.previous;
      while (previous && previous.kind !== 'element') previous = previous.previous;
      return previous ?? null;
    },
    getParent(node) {
      if (++steps < MAX_STEPS) return node.parentElement ?? null;
      throw new PeekError(
        'invalid_selector',
        'The page is nested too deeply for that selector.',
        'Use fewer descendant steps, or a ref.',
      );
    },
  };
  try {
    if (!selector.trim()) throw new Error('it is empty');
    // The tree changes between tests, so nothing about it may be cached.
    const test = compile(selector, {
      adapter,
      pseudos: PSEUDOS,
      cacheResults: false,
      relativeSelector: false,
    });
    return (node) => {
      steps = 0;
      return test(node);
    };
  } catch (error) {
    throw new PeekError(
      'invalid_selector',
      `"${selector}" is not a selector that a recording can answer: ${messageOf(error)}.`,
      'Give CSS, such as #cart li.sold-out, or a ref, such as e1.42.',
    );
  }
}

/** css-select asks in lower case, and SVG has names such as viewBox. */
function attributeOf(node: DomNode, name: string): string | undefined {
  if (!node.notes?.isSVG) return node.attribute(name);
  return node.attribute(Object.keys(node.attributes).find((key) => key.toLowerCase() === name) ?? name);
}
