import { quietly } from '../scope';

const REVEALING = ['display', 'visibility', 'opacity', 'pointer-events', 'max-height'];
/** `:hover` on something other than the rule's subject. The group is what is hovered. */
const HOVER_ABOVE = /(:where\([^()]*\)|[^\s>+~(,]*):hover(?:[^\s>+~,]*)[\s>+~]+[^\s,]/;

interface HoverRule {
  selector: string;
  hovered: string;
}

const cache = new WeakMap<CSSStyleSheet, { length: number; rules: HoverRule[] }>();

/** The element under the pointer whose `:hover` style makes this one show, if there is one. */
export function revealerByStyle(element: Element): Element | undefined {
  const root = element.getRootNode() as Document | ShadowRoot;
  const rule = [...(root.styleSheets ?? []), ...(root.adoptedStyleSheets ?? [])]
    .flatMap(hoverRulesOf)
    .find(({ selector }) => quietly(() => element.matches(selector)));
  if (!rule) return undefined;
  const parent = element.parentElement ?? undefined;
  return quietly(() => parent?.closest(`${rule.hovered}:hover`)) ?? parent;
}

function hoverRulesOf(sheet: CSSStyleSheet): HoverRule[] {
  // Another origin's sheet cannot be read.
  const list = quietly(() => sheet.cssRules);
  if (!list) return [];
  const known = cache.get(sheet);
  if (known?.length === list.length) return known.rules;
  const rules: HoverRule[] = [];
  collect(list, '', rules);
  cache.set(sheet, { length: list.length, rules });
  return rules;
}

function collect(list: CSSRuleList, outer: string, into: HoverRule[]): void {
  const parent = outer.includes(',') ? `:is(${outer})` : outer;
  for (let at = 0, { length } = list; at < length; at++) {
    const rule = list[at] as Partial<CSSStyleRule & CSSImportRule>;
    const selector = rule.selectorText?.replaceAll('&', parent) ?? outer;
    const hovered = selector.includes(':hover') ? HOVER_ABOVE.exec(selector)?.[1] : undefined;
    if (hovered !== undefined && REVEALING.some((property) => rule.style?.getPropertyValue(property)))
      into.push({ selector, hovered });
    const nested = rule.cssRules ?? quietly(() => rule.styleSheet?.cssRules);
    if (nested?.length) collect(nested, selector, into);
  }
}
