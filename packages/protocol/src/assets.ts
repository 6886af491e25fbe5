import type { Entry, EntryOf } from './entries';
import { isLibrary } from './source-path';
import { parseStack } from './stack';

/** Which files a recording keeps, in a tab and in a headless session alike. */

export const MAX_ASSET_BYTES = 20 * 1024 * 1024;
export const MAX_SESSION_ASSET_BYTES = 200 * 1024 * 1024;

export type StaticType = 'stylesheet' | 'image' | 'font';

const EXTENSIONS: [RegExp, StaticType][] = [
  [/\.css$/i, 'stylesheet'],
  [/\.(png|jpe?g|gif|webp|avif|svg|ico|bmp)$/i, 'image'],
  [/\.(woff2?|[ot]tf)$/i, 'font'],
];

/** Undefined for a page or an API's reply, whatever element asked for it. */
export function staticTypeOf(url: string, contentType = '', loadedAs?: StaticType): StaticType | undefined {
  if (/^text\/css/i.test(contentType)) return 'stylesheet';
  if (/^image\//i.test(contentType)) return 'image';
  if (/^(font\/|application\/[\w.-]*font)/i.test(contentType)) return 'font';
  // Servers give files that they do not know one of these types, and browsers use them all the same.
  const path = url.replace(/[?#].*/s, '');
  const named = EXTENSIONS.find(([extension]) => extension.test(path))?.[1];
  if (/^text\/plain/i.test(contentType)) return named;
  return /^$|octet-stream/i.test(contentType) ? (named ?? loadedAs) : undefined;
}

export function hasProvenance(entry: Entry): entry is EntryOf<'marker' | 'frustration' | 'interaction'> {
  return entry.kind === 'marker' || entry.kind === 'frustration' || entry.kind === 'interaction';
}

/** The scripts to keep, with their maps, for an entry to be explained after the next build. */
export function scriptsNamedBy(entry: Entry): string[] {
  if (hasProvenance(entry)) {
    const { handler, rendered = [] } = entry;
    const frames = [handler, ...rendered].flatMap((each) => parseStack(each?.stack));
    const entered = entry.kind === 'interaction' ? entry.script?.url : undefined;
    // Only the app's own lines are asked of these stacks.
    return [
      entered ?? [],
      handler?.inline ?? [],
      frames.flatMap(({ url }) => (isLibrary(url) ? [] : url)),
    ].flat();
  }
  const failed = entry.kind === 'console' && (entry.level === 'error' || entry.level === 'warn');
  return failed ? parseStack(entry.stack).map(({ url }) => url) : [];
}

/** How many of a page's latest scripts are kept, and searched, for a module that ran with `eval`. */
export const MAX_BUNDLES = 30;

/** In development webpack runs each module with `eval`, under a name that does not say which bundle held it. */
export function isEvaluatedModule(url: string): boolean {
  return /^webpack(-internal)?:\/\//.test(url);
}

const CSS_REFERENCE = /(@import\s*)?url\(\s*["']?([^"'()\s]+)|(@import\s*)["']([^"'\s]+)/gi;

/** The files that a stylesheet names. A browser loads every import, and of the others only those in use. */
export function filesNamedBy(css: string, sheetUrl: string): { url: string; imported: boolean }[] {
  const references = css.replace(/\/\*.*?(?:\*\/|$)/gs, '').matchAll(CSS_REFERENCE);
  return [...references].flatMap(([, importsUrl, url, importsText, text]) => {
    const named = url ?? text ?? '';
    if (named.startsWith('data:') || !URL.canParse(named, sheetUrl)) return [];
    return { url: new URL(named, sheetUrl).href, imported: Boolean(importsUrl ?? importsText) };
  });
}
