/** What stands in for a file that was not recorded. It fails to load without asking anyone. */
export const NO_FILE = 'data:,';

const ADDRESS = `"(?<double>[^"]*)"|'(?<single>[^']*)'`;
const PARTS = new RegExp(
  [
    String.raw`(?<imported>@import\s*)?(?:url\(\s*(?<bare>[^"'()\s]+)\s*\)|(?:(?<open>url\(\s*)|(?<=@import\s*))(?:${ADDRESS}))`,
    // Neither an escaped class name nor the media feature `(hover: hover)`.
    String.raw`(?<!\\|\((?:any-)?hover):(?<state>hover|focus-within|focus-visible|focus)(?![\w-])`,
    // A namespace is a name, though it is written as an address.
    '@namespace[^;@]*;',
  ].join('|'),
  'gi',
);

/**
 * Points a stylesheet at stored files. A replay has no pointer or focus of its own, so `:hover` and
 * `:focus` become attribute selectors, which weigh the same.
 */
export async function rewriteCss(
  css: string,
  addressOf: (url: string, imported: boolean) => Promise<string | undefined>,
): Promise<string> {
  const parts = await Promise.all(
    [...css.matchAll(PARTS)].map(async ({ 0: whole, groups = {} }) => {
      const { imported = '', open, bare, double, single, state } = groups;
      if (state) return `[data-peek-${state.toLowerCase()}]`;
      const url = bare ?? double ?? single;
      if (url === undefined) return whole;
      const address = (await addressOf(url, Boolean(imported))) ?? NO_FILE;
      if (address === url) return whole;
      return bare ? `${imported}url("${address}")` : `${imported}${open ?? ''}"${address}"`;
    }),
  );
  let next = 0;
  return css.replace(PARTS, () => parts[next++] ?? '');
}
