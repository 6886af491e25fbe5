import type { DomNode } from '@peek/analysis/dom/dom-node';
import type { Target } from '@peek/protocol/entries';
import { byClass, byContent, byIdentifier, byMeaning, byRoleAlone, byTag, isMasked } from './descriptors';
import type { Locator, LocatorCall } from './locator';
import { ancestorsOf, PageIndex } from './page-index';
import { withoutRandomWords } from './random-words';

const MAX_SCOPES = 12;

export interface LocateOptions {
  /** What the browser called it. */
  name?: string;
  /** Texts that a fix may change. */
  suspectTexts?: string[];
  /** The text within it will not do, since a place is measured from its own corner. */
  itself?: boolean;
  /** Nor may it be told from others by the text that it holds. */
  textless?: boolean;
}

/** A locator that found this node, and no other, in the DOM as it was. */
export function locateNode(node: DomNode, { name, ...options }: LocateOptions = {}): Locator {
  const document = node.closest(({ kind }) => kind === 'document') ?? node;
  const index = new PageIndex(document);
  if (name) index.setName(node, name);
  const calls = uniqueCalls(node, index, options);
  const frame = document.parent;
  return { calls: frame ? [...locateNode(frame).calls, ['contentFrame'], ...calls] : calls };
}

/** For an element that the recorded DOM lacks. Playwright refuses it at run time if it is not unique. */
export function locateUnseen({ role, name, id }: Target): Locator | undefined {
  if (name && !isMasked(name)) return { calls: [role ? ['getByRole', role, { name }] : ['getByText', name]] };
  return id && /^[a-z][a-z_-]*$/i.test(id) ? { calls: [['locator', `#${id}`]] } : undefined;
}

function uniqueCalls(
  node: DomNode,
  index: PageIndex,
  { suspectTexts = [], itself, textless }: LocateOptions = {},
): LocatorCall[] {
  // A long text is matched by its start.
  const isSuspect = (text: string) =>
    suspectTexts.some((suspect) => text.includes(suspect) || (text.length > 30 && suspect.startsWith(text)));
  for (const calls of candidates(node, index)) {
    if (calls.flatMap(textsOf).some(isSuspect) || calls.some(isMadeUp)) continue;
    if (textless && calls.some(([method]) => method === 'getByText' || method === 'filter')) continue;
    const [found, other] = index.find(calls);
    if (found && !other && (found === node || (!itself && standsFor(found, node, calls)))) return calls;
  }
  return byPosition(node, index);
}

/** It relies on a name or a time that another visit will not have. */
function isMadeUp(call: LocatorCall): boolean {
  const texts = call[0] === 'getByTestId' ? [call[1]] : textsOf(call);
  return texts.some((text) => withoutRandomWords(text) !== text || /\d:\d\d:\d\d/.test(text));
}

/** The page's words that a call relies on. */
export function textsOf(call: LocatorCall): string[] {
  switch (call[0]) {
    case 'getByRole': {
      const name = call[2]?.name;
      return name instanceof RegExp ? [name.source.replace(/\\W\*|\\|^\^|\$$/g, '')] : name ? [name] : [];
    }
    case 'filter':
      return 'has' in call[1] ? call[1].has.calls.flatMap(textsOf) : [call[1].hasText];
    case 'getByLabel':
    case 'getByPlaceholder':
    case 'getByText':
    case 'getByTitle':
    case 'getByAltText':
      return [call[1]];
    default:
      return [];
  }
}

/** Text is found on the innermost element that holds it, from which a click bubbles up. */
function standsFor(found: DomNode, node: DomNode, calls: LocatorCall[]): boolean {
  return (
    calls.at(-1)?.[0] === 'getByText' &&
    node.tag !== 'iframe' &&
    found.closest((above) => above === node || ['a', 'button', 'label'].includes(above.tag)) === node
  );
}

function* candidates(node: DomNode, index: PageIndex): Generator<LocatorCall[]> {
  const meanings = byMeaning(node, index);
  const alone = (calls: LocatorCall[]) => calls.map((call) => [call]);
  if (node.tag === 'body' || node.tag === 'html') yield [byTag(node)];
  yield* alone(meanings);
  // Look-alikes come from a template, so what tells their ids apart is made up, however much it reads like a word.
  if (meanings.length > 0) yield* scoped(node, index, meanings);
  yield* alone(byIdentifier(node));
  yield* scoped(node, index, [...byRoleAlone(node), ...byIdentifier(node)]);
  yield* alone(byClass(node));
  if (node.attribute('contenteditable') === undefined) yield* asRow(node);
  yield* scoped(node, index, [...byClass(node), byTag(node)]);
  yield* alone([...byRoleAlone(node), byTag(node)]);
}

/** The element within something around it: a named dialog, say, or the row that holds some text. */
function* scoped(node: DomNode, index: PageIndex, own: LocatorCall[]): Generator<LocatorCall[]> {
  const around = ancestorsOf(node).slice(0, MAX_SCOPES);
  const isAloneIn = (scope: DomNode) => (call: LocatorCall) =>
    index.find([call]).filter((match) => match.closest((above) => above === scope)).length === 1;
  const scopes = around
    .filter(({ tag }) => tag !== 'body' && tag !== 'html')
    .map((scope) => ({ scope, inner: own.find(isAloneIn(scope)) }));
  const ways = [
    (scope: DomNode) => [
      ...[
        ...byMeaning(scope, index).filter(([method]) => method !== 'getByText'),
        ...byIdentifier(scope),
      ].map((call) => [call]),
      ...filtered(byRoleAlone(scope), scope),
    ],
    (scope: DomNode) => [...byClass(scope).map((call) => [call]), ...asRow(scope)],
  ];
  for (const describe of ways)
    for (const { scope, inner } of scopes)
      if (inner) for (const outer of describe(scope)) yield [...outer, inner];
}

function asRow(node: DomNode): LocatorCall[][] {
  const generic = node.tag === 'div' || node.tag === 'span';
  return filtered([...byRoleAlone(node), ...byClass(node), ...(generic ? [] : [byTag(node)])], node);
}

function filtered(kinds: LocatorCall[], node: DomNode): LocatorCall[][] {
  const filters = byContent(node);
  const lone = node.tag === 'li' || node.tag === 'tr' ? [] : kinds.map((kind) => [kind]);
  return [...lone, ...kinds.flatMap((kind) => filters.map((filter) => [kind, filter]))];
}

/** The last resort counts with CSS, which sees hidden elements too, so that the count needs no stylesheet. */
function byPosition(node: DomNode, index: PageIndex): LocatorCall[] {
  const host = node.closest(({ kind }) => kind === 'shadow-root' || kind === 'document');
  const named = ancestorsOf(node).flatMap((above) => byIdentifier(above).slice(0, 1));
  const scope =
    host?.kind === 'shadow-root' && host.parent
      ? uniqueCalls(host.parent, index)
      : named.filter((call) => index.find([call]).length === 1).slice(0, 1);
  const calls = [...scope, byClass(node)[0] ?? byTag(node)];
  // Playwright lists a tree's own matches before those in its shadow roots.
  const depth = (match: DomNode) =>
    ancestorsOf(match).filter((above) => above.inner && match.closest((up) => up === above.inner)).length;
  const matches = index.find(calls).map((match) => ({ match, depth: depth(match) }));
  return [
    ...calls,
    ['nth', matches.sort((a, b) => a.depth - b.depth).findIndex(({ match }) => match === node)],
  ];
}
