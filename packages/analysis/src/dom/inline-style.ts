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
  for (const [name, value] of Object.entries(patch)) {
    if (value === false && !declarations.delete(name)) dropShorthandOf(name, declarations);
  }
  for (const [name, value] of Object.entries(patch)) {
    if (value === false) continue;
    declarations.set(name, Array.isArray(value) ? `${value[0]}${value[1] ? ` !${value[1]}` : ''}` : value);
  }
  return [...declarations].map(([name, value]) => `${name}: ${value};`).join(' ');
}

function dropShorthandOf(longhand: string, declarations: Map<string, string>): void {
  for (const name of declarations.keys()) if (longhand.startsWith(`${name}-`)) declarations.delete(name);
}
