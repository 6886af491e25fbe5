import { DEV_TOOLBARS } from '@peek/protocol/dev-tools';
import { parseRef } from '@peek/protocol/ref';
import { collapseSpace } from '@peek/protocol/text';
import { compileSelector } from '../dom/compile-selector';
import { type DomNode, walk } from '../dom/dom-node';
import { selectorKeys } from './selector-keys';

/** Text is looked for across this many nodes of one element, which lets it span inline markup. */
const MAX_TEXT_NODES = 40;
const BOX_LEVELS = 2;
const NO_CONTENT = ['script', 'style', 'link', 'meta', 'noscript'];

/** Which elements of one load a history is about. */
export interface Focus {
  /** Whether a change to this element is wanted. */
  covers(node: DomNode): boolean;
  /** The wanted elements in or at a node. */
  within(node: DomNode): DomNode[];
  /** Told of an element whose attributes changed, which can make those below it match. */
  notice?(node: DomNode): void;
  /** How far above those elements a change can still be wanted. */
  levelsAbove?: number;
  /** A chunk can bring a new element into focus only if it has one of these index keys, or one of these words. With neither, any can. */
  keys?: number[];
  words?: string[];
}

export function wholePage(): Focus {
  const isToolbar = compileSelector(DEV_TOOLBARS.join());
  const covers = (node: DomNode) =>
    !NO_CONTENT.includes(node.tag) && !node.closest((each) => each.kind === 'element' && isToolbar(each));
  return {
    covers,
    within: (node) =>
      node.kind === 'document' ? node.children.filter(({ kind }) => kind === 'element') : [],
  };
}

/** An element that has matched once is followed from then on, so that losing the class that matched shows too. */
export function selectorFocus(selector: string, load: number): Focus {
  const ref = parseRef(selector);
  const test = ref ? (node: DomNode) => load === ref.load && node.id === ref.node : compileSelector(selector);
  const followed = new Set<number>();
  const matches = (node: DomNode): boolean =>
    followed.has(node.id) || (test(node) && Boolean(followed.add(node.id)));
  return {
    covers: (node) => node.closest(matches) !== undefined,
    within: (node) => [...walk(node)].filter(matches),
    notice(node) {
      if (/[\s>]/.test(selector.trim())) for (const below of walk(node)) matches(below);
    },
    keys: ref ? [ref.node] : selectorKeys(selector),
  };
}

/** The innermost elements that hold a text, in any case, at the time of the change. */
export function textFocus(text: string): Focus {
  const wanted = collapseSpace(text).toLowerCase();
  const holds = (node: DomNode): boolean =>
    node.kind === 'element' && !NO_CONTENT.includes(node.tag) && nearText(node).includes(wanted);
  const matches = (node: DomNode): boolean =>
    holds(node) && !node.children.some(holds) && !node.inner?.children.some(holds);
  const encloses = (node: DomNode, levels: number): boolean =>
    matches(node) ||
    (levels > 0 && holds(node) && node.children.some((child) => encloses(child, levels - 1)));
  return {
    // A change to a part of the text counts, as does hiding the box around it.
    covers: (node) => encloses(node, BOX_LEVELS) || Boolean(node.parent && matches(node.parent)),
    levelsAbove: BOX_LEVELS,
    within: (node) => [...walk(node)].filter(matches),
    // Where a text is put together from several nodes, any one word may be all that a chunk brings.
    words: wanted.match(/\p{L}+|\p{N}+/gu) ?? undefined,
  };
}

function nearText(root: DomNode): string {
  let text = ['input', 'textarea'].includes(root.tag) ? (root.attribute('value') ?? '') : '';
  let seen = 0;
  for (const node of walk(
    root,
    (node) => !NO_CONTENT.includes(node.tag) && (node === root || seen < MAX_TEXT_NODES),
  )) {
    if (node.kind === 'text') text += node.text;
    if (++seen > MAX_TEXT_NODES * 5) break;
  }
  return collapseSpace(text).toLowerCase();
}
