const TRACKING = /^(utm_.*|gclid|fbclid|msclkid|mc_[ce]id|_ga|_gl)$/i;

/**
 * What the spellings of one page's URL have in common, on whichever origin it is served. A fragment is part
 * of it, so take off one that only jumps within the page.
 */
export function pageKey(address: string): string {
  const url = new URL(address);
  const query = new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING.test(name)));
  query.sort();
  const path = url.pathname
    .replace(/%[\da-f]{2}/gi, (code) => {
      const character = String.fromCharCode(Number.parseInt(code.slice(1), 16));
      return /[\w.~-]/.test(character) ? character : code.toUpperCase();
    })
    .replace(/\/(index\.html?)?$/i, '');
  return `${path || '/'}${query.size > 0 ? `?${query}` : ''}${url.hash.replace(/^#!?\/?$|\/$/, '')}`;
}

/** A URL as it reads beside others of its site. */
export function pathOf(address: string): string {
  const { pathname, search, hash } = new URL(address);
  return pathname + search + hash;
}
