import { looksGenerated } from '@peek/protocol/looks-generated';
import { outerElement, rootsIn } from '../composed-tree';
import { matchCss } from '../match-css';
import { isPrivate } from '../privacy';

const TEST_IDS = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa'];
/** CSS cannot match an accessible name, but it can match the attributes that give one. */
const NAMING = ['aria-label', 'alt', 'title', 'placeholder', 'name', 'for'];
const MAX_VALUE_CHARS = 50;

/** Makes CSS that `locate` resolves to one element, across shadow roots and same-origin frames; undefined where none does. */
export function selectorMaker(): (element: Element) => string | undefined {
  let top: Window = window;
  while (top.frameElement) top = top.parent;
  const documents = documentsIn(top.document);
  const roots = documents.flatMap((each) => rootsIn(each));
  const made = new Map<Element, string | undefined>();

  const isUnique = (css: string, crosses: boolean): boolean => {
    const matches =
      crosses && roots.length > 1
        ? documents.map((each) => matchCss(each, css))
        : roots.map((root) => root.querySelectorAll(css));
    return matches.reduce((sum, { length }) => sum + length, 0) === 1;
  };
  const make = (element: Element): string | undefined => {
    if (element.ownerDocument === top.document && element.matches(':root, :root > body'))
      return element.localName;
    const own = ownSelectors(element).find((css) => isUnique(css, false));
    const parent = outerElement(element);
    const above = own || !parent ? undefined : selectorOf(parent);
    if (!above) return own;
    return stepsTo(element)
      .map((step) => `${above} > ${step}`)
      .find((css) => isUnique(css, true));
  };
  const selectorOf = (element: Element): string | undefined => {
    if (!made.has(element)) made.set(element, make(element));
    return made.get(element);
  };
  return selectorOf;
}

function documentsIn(root: Document): Document[] {
  const frames = rootsIn(root).flatMap((each) => [
    ...each.querySelectorAll<HTMLIFrameElement>('iframe, frame'),
  ]);
  return [
    root,
    ...frames.flatMap(({ contentDocument }) => (contentDocument ? documentsIn(contentDocument) : [])),
  ];
}

/** In the order of preference: a test id, a hand-written id, the role and name, a class, the tag alone. */
function ownSelectors(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  const id = element.getAttribute('id');
  const role = attributeSelectors(element, ['role'])[0] ?? '';
  return [
    ...attributeSelectors(element, TEST_IDS),
    ...(id && !looksGenerated(id) ? [`#${CSS.escape(id)}`] : []),
    ...attributeSelectors(element, isPrivate(element) ? [] : NAMING).map((name) => tag + role + name),
    ...linkSelectors(element),
    ...(role ? [tag + role] : []),
    ...classSelectors(element),
    ...(/^(main|nav|header|footer|aside|form|table|dialog|iframe|h1)$/.test(tag) ? [tag] : []),
  ];
}

function stepsTo(element: Element): string[] {
  const tag = CSS.escape(element.localName);
  let nth = 1;
  for (let at = element.previousElementSibling; at; at = at.previousElementSibling)
    if (at.localName === element.localName) nth++;
  // The last tells a shadow root's child from its host's own.
  const inShadow = element.parentElement ? '' : ':not(* > *)';
  return [
    tag,
    ...classSelectors(element).slice(0, 1),
    `${tag}:nth-of-type(${nth})`,
    `${tag}:nth-of-type(${nth})${inShadow || ':is(* > *)'}`,
  ];
}

/** By the end of the address, which a recording, where every link is absolute, shares with the page. */
function linkSelectors(element: Element): string[] {
  const [end] =
    /[\w.#-]{2,40}\/?$/.exec(
      element.matches('a:not([href*="="])') ? (element.getAttribute('href') ?? '') : '',
    ) ?? [];
  return end && !looksGenerated(end) ? [`a[href$="${end.replace(/.*#/, '#')}"]`] : [];
}

function classSelectors(element: Element): string[] {
  return [...element.classList]
    .filter((name) => /^[a-z][\w-]*$/i.test(name) && !looksGenerated(name))
    .slice(0, 3)
    .map((name) => `${CSS.escape(element.localName)}.${name}`);
}

function attributeSelectors(element: Element, names: string[]): string[] {
  return names.flatMap((name) => {
    const value = element.getAttribute(name);
    return value && value.length <= MAX_VALUE_CHARS && !/\p{Cc}/u.test(value)
      ? `[${name}=${JSON.stringify(value)}]`
      : [];
  });
}
