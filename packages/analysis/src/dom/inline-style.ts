import type { styleOMValue } from '@rrweb/types';

/** A semicolon inside quotes or brackets, as in a data URL, does not end a declaration. */
const DECLARATION = /(?:[^;"'(]+|"[^"]*"?|'[^']*'?|\((?:[^)"']+|"[^"]*"?|'[^']*'?)*\)?)+/g;

export function parseStyle(css = ''): Map<string, string> {
  const declarations = new Map<string, string>();
  for (const [declaration] of css.matchAll(DECLARATION)) {
    const colon = declaration.indexOf(':');
    if (colon < 0) continue;
    const name = declaration.slice(0, colon).trim();
    declarations.set(name.startsWith('--') ? name : name.toLowerCase(), declaration.slice(colon + 1).trim());
  }
  return declarations;
}

/** rrweb sends a change to `style` as the longhands that differ, with `false` for one that is gone. */
export function patchStyle(css: string | undefined, patch: styleOMValue): string {
  const declarations = parseStyle(css);
  const gone = Object.keys(patch).filter((name) => patch[name] === false);
  for (const name of gone) declarations.delete(name);
  for (const name of [...declarations.keys()]) {
    const [first, second] = gone.filter((longhand) => isPartOf(longhand, name));
    // A shorthand goes with its parts. Where one part alone went, the others stand.
    if (second) declarations.delete(name);
    else if (first) declarations.set(first, 'unset');
  }
  for (const [name, value] of Object.entries(patch)) {
    if (value === false) continue;
    declarations.set(name, Array.isArray(value) ? `${value[0]}${value[1] ? ` !${value[1]}` : ''}` : value);
  }
  return [...declarations].map(([name, value]) => `${name}: ${value};`).join(' ');
}

/** Longhands are named after their shorthand, as row-gap is after gap, but for these. */
const IRREGULAR: Record<string, RegExp> = {
  inset: /^(top|right|bottom|left)$/,
  border: /^border-(top|right|bottom|left)-(width|style|color)$/,
  flex: /^flex-(grow|shrink|basis)$/,
  'white-space': /^(white-space-collapse|text-wrap-mode)$/,
  'border-top': /^border-top-(width|style|color)$/,
  'border-bottom': /^border-bottom-(width|style|color)$/,
};
const LONGHANDS = /^(--|(top|right|bottom|left|width|height|color|position|transform)$)/;

function isPartOf(longhand: string, shorthand: string): boolean {
  if (LONGHANDS.test(shorthand) || longhand.startsWith('--')) return false;
  if (Object.hasOwn(IRREGULAR, shorthand)) return Boolean(IRREGULAR[shorthand]?.test(longhand));
  const words = longhand.split('-');
  return shorthand.split('-').every((word) => words.includes(word));
}
