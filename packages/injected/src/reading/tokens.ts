import type { TokenFamily, TokenReading, TokenRole } from '@peek/protocol/token-reading';
import { outerElement, rootsIn } from '../composed-tree';
import { fieldValue } from './field-value';
import { isConcealed, isElement, isForeignFrame, isText, renderedChildren } from './rendered-tree';

const SIDES = ['top', 'right', 'bottom', 'left'];
const CORNERS = ['top-left', 'top-right', 'bottom-right', 'bottom-left'];
/** The others paint shades of the colour, or nothing. */
const TRUE_BORDERS = ['solid', 'dashed', 'dotted', 'double'];

type Note = (family: TokenFamily, values: string[], role?: TokenRole) => void;

/** The values that the painted elements in `scope` use, and the frames that must be read from outside. */
export function readTokens(scope: Element[]): { data: TokenReading[]; frames: Element[] } {
  const readings = new Map<string, TokenReading>();
  const frames: Element[] = [];
  const visited = new Set<Element>();

  const note: Note = (family, used, role) => {
    const values = [...new Set(used)].sort();
    if (values.length === 0) return;
    const key = JSON.stringify([family, role, values]);
    const reading = readings.get(key) ?? { family, role, values, elements: 0 };
    readings.set(key, reading);
    reading.elements++;
  };
  const visit = (element: Element): void => {
    if (visited.has(element)) return;
    visited.add(element);
    const style = getComputedStyle(element);
    if (isConcealed(element, style)) return;
    const children = [...renderedChildren(element)];
    if (style.visibility === 'visible') {
      if (hasBox(element)) noteBox(element, style, note);
      if (paintsText(element, children, style)) noteType(element, style, note);
      if (isForeignFrame(element)) frames.push(element);
    }
    children.filter(isElement).forEach(visit);
  };
  scope.filter((element) => !isWithinConcealed(element)).forEach(visit);
  return { data: [...readings.values()], frames };
}

export function hasAuthorStyles(): boolean {
  return (rootsIn(document) as (Document | ShadowRoot)[]).some(
    (root) =>
      root.querySelector('[style]') || [...root.styleSheets, ...root.adoptedStyleSheets].some(hasRules),
  );
}

function hasRules(sheet: CSSStyleSheet): boolean {
  try {
    return sheet.cssRules.length > 0;
  } catch {
    // A sheet from another origin applies, but cannot be read.
    return true;
  }
}

function isWithinConcealed(element: Element): boolean {
  if (!element.checkVisibility() && getComputedStyle(element).display !== 'contents') return true;
  for (let at: Element | undefined = element; at; at = at.assignedSlot ?? outerElement(at))
    if (isConcealed(at, getComputedStyle(at))) return true;
  return false;
}

function hasBox(element: Element): boolean {
  const { width, height } = element.getBoundingClientRect();
  // The background of these two covers the window, however small they are.
  return (width > 0 && height > 0) || element.localName === 'html' || element.localName === 'body';
}

function paintsText(element: Element, children: Node[], style: CSSStyleDeclaration): boolean {
  if (style.fontSize === '0px') return false;
  return Boolean(fieldValue(element)) || children.some((child) => isText(child) && child.data.trim() !== '');
}

function noteType(element: Element, style: CSSStyleDeclaration, note: Note): void {
  const isSvg = element.namespaceURI === 'http://www.w3.org/2000/svg';
  const color = isSvg ? style.fill : style.webkitTextFillColor;
  if (!/^(none|url)/.test(color)) note('colors', [color], 'text');
  note('families', [style.fontFamily]);
  note('sizes', [style.fontSize]);
  note('weights', [style.fontWeight]);
  note('lineHeights', [style.lineHeight]);
  if (style.textShadow !== 'none') note('shadows', [style.textShadow]);
}

function noteBox(element: Element, style: CSSStyleDeclaration, note: Note): void {
  const read = (property: string): string => style.getPropertyValue(property);
  // getComputedStyle gives `auto` and percentages as the pixels that they came to, which nobody chose.
  const computed = element.computedStyleMap();
  const lengths = (properties: string[]): string[] =>
    properties
      .map((name) => String(computed.get(name)))
      .filter((value) => value.endsWith('px') && value !== '0px');

  note('colors', [style.backgroundColor], 'background');
  const bordered = SIDES.filter(
    (side) => TRUE_BORDERS.includes(read(`border-${side}-style`)) && read(`border-${side}-width`) !== '0px',
  );
  note(
    'colors',
    bordered.map((side) => read(`border-${side}-color`)),
    'border',
  );
  for (const role of ['margin', 'padding'] as const)
    note('spacing', lengths(SIDES.map((side) => `${role}-${side}`)), role);
  if (/flex|grid/.test(style.display)) note('spacing', lengths(['row-gap', 'column-gap']), 'gap');
  else if (style.columnCount !== 'auto' || style.columnWidth !== 'auto')
    note('spacing', lengths(['column-gap']), 'gap');
  note(
    'radii',
    CORNERS.map((corner) => read(`border-${corner}-radius`)).filter(
      (radius) => Number.parseFloat(radius) !== 0,
    ),
  );
  if (style.boxShadow !== 'none') note('shadows', [style.boxShadow]);
}
