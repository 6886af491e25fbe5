import { hasProvenance, scriptsNamedBy } from './assets';
import type { Entry } from './entries';
import { definitionPattern, hydrationMismatch } from './hydration';
import { MASK } from './redact/mask';
import { isLibrary, sourcePath } from './source-path';

const MAX_SCRIPTS_READ = 40;
const MIN_CODE_CHARS = 6;
const IMPORT = /\b(?:from|import)\s*["']([./][^"']{1,500})["']/g;

/** Finds a function's source in a script, however it is spaced, and also inside the string of an `eval`. */
export function codePattern(code: string): RegExp | undefined {
  const characters = [...(code.split(MASK, 1)[0] ?? '').replace(/\\[nrt]|[\s\\]|…$/g, '')];
  if (characters.length < MIN_CODE_CHARS) return undefined;
  const literals = characters.map((character) => character.replace(/[^\w\u0080-\uffff]/, '\\$&'));
  return new RegExp(literals.join('(?:\\\\[nrt]?|\\s)*?'));
}

/** Whether two paths may name one file, as a project's `src/App.vue` and a machine's `/app/src/App.vue` do. */
export function isSameFile(one: string, other: string): boolean {
  const [a = '', b = ''] = [one, other].map((path) =>
    `/${path.replaceAll('\\', '/')}`.replace(/^[./]*\//, '/'),
  );
  return a.endsWith(b) || b.endsWith(a);
}

export function namesUnseenScripts(entry: Entry): boolean {
  if (entry.kind === 'console') return hydrationMismatch(entry.message) !== undefined;
  return hasProvenance(entry) && (entry.rendered ?? entry.handler) !== undefined;
}

/**
 * The scripts that hold an element's component and its handler, which no stack names. `loaded` has the page's
 * scripts, the latest first. The component's own is read first, then what that imports.
 */
export async function findScripts(
  entry: Entry,
  loaded: string[],
  read: (url: string) => Promise<string | undefined>,
): Promise<string[]> {
  const { rendered = [], handler } = hasProvenance(entry) ? entry : {};
  const component = entry.kind === 'console' && hydrationMismatch(entry.message)?.component;
  const own = loaded.filter((url) => !isLibrary(url));
  const file = rendered.find((each) => each.file && !isLibrary(each.file))?.file;
  const served = file ? own.filter((url) => isSameFile(sourcePath(url), file)) : [];
  const name = file?.replace(/.*[\\/]/, '');
  const pattern = component
    ? definitionPattern(component)
    : handler && !handler.inline && codePattern(handler.code);
  let wanted = [
    ...(name && served.length === 0 ? [(text: string) => text.includes(name)] : []),
    ...(pattern ? [(text: string) => pattern.test(text)] : []),
  ];

  const found = [...served];
  const likely = new Set([...served, ...scriptsNamedBy(entry).filter((url) => own.includes(url))]);
  const seen = new Set<string>();
  while (wanted.length > 0 && seen.size < MAX_SCRIPTS_READ) {
    const url = [...likely, ...own].find((each) => !seen.has(each));
    if (!url) break;
    seen.add(url);
    const text = (await read(url).catch(() => undefined)) ?? '';
    const left = wanted.filter((isIn) => !isIn(text));
    if (left.length < wanted.length) found.push(url);
    wanted = left;
    for (const [, path = ''] of text.matchAll(IMPORT)) {
      const imported = URL.canParse(path, url) ? new URL(path, url).href : '';
      if (own.includes(imported)) likely.add(imported);
    }
  }
  return found;
}
