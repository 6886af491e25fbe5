import { isTraversal, parse, type Selector, SelectorType, stringify } from 'css-what';
import { outerElement, queryDeep } from './composed-tree';

/** `querySelectorAll`, but also inside open shadow roots, and with combinators that cross their borders and those of frames. */
export function matchCss(root: Document, selector: string): Element[] {
  const direct = queryDeep(root, selector);
  const crossing = parse(selector).flatMap((tokens) => {
    const last = tokens.findLastIndex(isTraversal);
    if (last < 0) return [];
    const framed = Boolean(root.defaultView?.frameElement);
    const matches = matcher(tokens);
    return queryDeep(root, stringify([tokens.slice(last + 1)])).filter(
      (element) => (framed || element.getRootNode() !== root) && matches(element),
    );
  });
  return [...new Set([...direct, ...crossing])];
}

function matcher(tokens: Selector[]): (element: Element) => boolean {
  const last = tokens.findLastIndex(isTraversal);
  const subject = stringify([tokens.slice(last + 1)]);
  if (last < 0) return (element) => element.matches(subject);
  const combinator = tokens[last]?.type;
  const before = matcher(tokens.slice(0, last));
  const onward = combinator === SelectorType.Descendant || combinator === SelectorType.Sibling;
  const step =
    combinator === SelectorType.Descendant || combinator === SelectorType.Child
      ? outerElement
      : (element: Element) => element.previousElementSibling;
  // Without this, each further combinator would multiply the cost by the tree's depth.
  const known = new Map<Element, boolean>();
  const related = (element: Element): boolean => {
    for (let at = step(element); at; at = onward ? step(at) : undefined) if (before(at)) return true;
    return false;
  };
  return (element) => {
    if (!known.has(element)) known.set(element, element.matches(subject) && related(element));
    return known.get(element) === true;
  };
}
