import { area, grow, intersect, type Rect } from '@peek/protocol/rect';
import { collapseSpace } from '@peek/protocol/text';
import { shownValue } from '../privacy';
import { paddingBox } from './clips';
import type { Layout, Placed } from './layout';

/** The text that one element paints itself, of which some can be seen. */
export interface TextBox {
  placed: Placed;
  text: string;
  /** The element's, or its placeholder's. */
  style: CSSStyleDeclaration;
  fontSize: number;
  /** A field's text has no rectangles of its own, so its one line is the whole field. */
  isField: boolean;
  lines: Rect[];
}

const FIELDS =
  'textarea, select:not([multiple], [size]), input:not([type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=image], [type=password])';

/** The bodies of letters lie within this many ems of a line's middle. The rest is ascenders, descenders and air. */
const CORE_EMS = 0.35;

export function readTextBoxes(layout: Layout): TextBox[] {
  return [...layout.values()].flatMap((placed) => {
    const { element, inner } = placed;
    const isField = placed.textNodes.length === 0 && element.matches(FIELDS);
    if ((!isField && placed.textNodes.length === 0) || placed.opacity === 0 || inner.shut) return [];
    if (placed.style.visibility !== 'visible' || placed.style.contentVisibility === 'hidden') return [];
    const { text, style } = isField
      ? fieldText(placed)
      : { text: placed.textNodes.map(({ data }) => data).join(' '), style: placed.style };
    const box = {
      placed,
      text: collapseSpace(text),
      style,
      fontSize: Number.parseFloat(style.fontSize),
      isField,
    };
    const lines = linesOf(box);
    const shows = lines.some((line) => area(intersect(coreOf(line, box.fontSize), inner.reach)) > 2);
    return box.text && shows ? [{ ...box, lines }] : [];
  });
}

/** Where a text's lines are now. */
export function linesOf({ placed, isField }: Pick<TextBox, 'placed' | 'isField'>): Rect[] {
  if (isField) return [grow(paddingBox(placed.element), -1)];
  const range = document.createRange();
  return placed.textNodes.flatMap((node) => {
    range.setStart(node, node.length - node.data.trimStart().length);
    range.setEnd(node, node.data.trimEnd().length);
    return [...range.getClientRects()]
      .map(({ left, top, right, bottom }) => ({ left, top, right, bottom }))
      .filter((line) => area(line) > 0);
  });
}

/** The band of a line without which its letters cannot be read. */
export function coreOf(line: Rect, fontSize: number): Rect {
  const half = (line.bottom - line.top) / 2;
  // A line much taller than its font is vertical, turned or scaled up, and all of it is text.
  return half > fontSize ? line : grow(line, 0, -Math.max(half * 0.25, half - fontSize * CORE_EMS));
}

function fieldText({ element, style }: Placed): { text: string; style: CSSStyleDeclaration } {
  const field = element as HTMLInputElement;
  if (element.matches(':placeholder-shown'))
    return { text: field.placeholder, style: getComputedStyle(element, '::placeholder') };
  const chosen = (element as HTMLSelectElement).selectedOptions?.[0];
  return { text: chosen ? chosen.label : shownValue(field), style };
}
