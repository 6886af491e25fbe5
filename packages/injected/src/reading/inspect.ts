import { redactText } from '@peek/protocol/redact/text';
import { clip } from '@peek/protocol/text';
import { isShown, renderedAncestry } from '../composed-tree';
import { roleOf } from '../locate';
import { elementStates } from './element-states';
import { visibleText } from './visible-text';

const ALWAYS = [
  'display',
  'position',
  'color',
  'background-color',
  'font-family',
  'font-size',
  'font-weight',
  'line-height',
];
/** Shown only where they differ from these values, which say nothing. */
const UNLESS: Record<string, RegExp> = Object.fromEntries(
  Object.entries({
    'background-image box-shadow text-shadow transform filter clip-path max-width max-height float text-transform text-decoration-line':
      /^none$/,
    'z-index inset pointer-events cursor': /^auto$/,
    'gap justify-content align-items letter-spacing white-space font-style': /^normal$/,
    'overflow visibility': /^visible$/,
    'border-radius border min-width min-height': /^(0px|auto|$)/,
    outline: /\bnone\b/,
    opacity: /^1$/,
    flex: /^0 1 auto$/,
    'flex-direction': /^row$/,
    'grid-template-columns': /^none$/,
    'box-sizing': /^content-box$/,
    'text-align': /^start$/,
    'text-overflow': /^clip$/,
  }).flatMap(([names, idle]) => names.split(' ').map((name) => [name, idle])),
);

type Sides = [top: number, right: number, bottom: number, left: number];

export interface Inspection {
  text?: string;
  states: string[];
  /** Why it cannot be seen. */
  hidden?: string;
  boxModel: { margin: Sides; border: Sides; padding: Sides; content: { width: number; height: number } };
  /** The size of its content, where that is more than its box shows. */
  scrollSize?: { width: number; height: number };
  styles: Record<string, string>;
  unknownProperties: string[];
}

export function inspect(element: Element, properties: string[] | undefined): Inspection {
  const style = getComputedStyle(element);
  const read = (name: string): string => clip(style.getPropertyValue(name), 300);
  const sides = (pattern: string): Sides =>
    ['top', 'right', 'bottom', 'left'].map((side) =>
      round(Number.parseFloat(read(pattern.replace('*', side))) || 0),
    ) as Sides;
  const [margin, border, padding] = [sides('margin-*'), sides('border-*-width'), sides('padding-*')];
  const { width, height } = element.getBoundingClientRect();
  const inner = (size: number, a: 0 | 1, b: 2 | 3): number =>
    round(Math.max(0, size - border[a] - border[b] - padding[a] - padding[b]));

  const asked = properties?.map(cssName);
  const unknownProperties = asked?.filter((name) => !CSS.supports(name, 'inherit')) ?? [];
  const names = asked ?? [
    ...ALWAYS,
    ...Object.keys(UNLESS).filter((name) => !UNLESS[name]?.test(read(name))),
  ];
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
  return {
    text: clip(redactText(visibleText(element).slice(0, 1_000)), 200) || undefined,
    states: elementStates(element, roleOf(element) ?? ''),
    hidden: whyHidden(element),
    boxModel: {
      margin,
      border,
      padding,
      content: { width: inner(width, 1, 3), height: inner(height, 0, 2) },
    },
    scrollSize:
      clientWidth > 0 && (scrollWidth > clientWidth || scrollHeight > clientHeight)
        ? { width: scrollWidth, height: scrollHeight }
        : undefined,
    styles: Object.fromEntries(names.map((name) => [name, read(name)])),
    unknownProperties,
  };
}

export function whyHidden(element: Element): string | undefined {
  for (const at of renderedAncestry(element)) {
    const { display, opacity } = getComputedStyle(at);
    const whose = at === element ? 'it has' : 'an ancestor has';
    if (display === 'none') return `${whose} display: none`;
    if (opacity === '0') return `${whose} opacity: 0`;
  }
  const { visibility } = getComputedStyle(element);
  if (visibility !== 'visible') return `it has visibility: ${visibility}`;
  return isShown(element) ? undefined : 'it takes up no room';
}

/** Takes `fontSize` for `font-size`. Custom properties keep their case. */
function cssName(property: string): string {
  const name = property.trim();
  return name.startsWith('--') ? name : name.replace(/(?<=[a-z])[A-Z]/g, '-$&').toLowerCase();
}

function round(pixels: number): number {
  return Math.round(pixels * 100) / 100;
}
