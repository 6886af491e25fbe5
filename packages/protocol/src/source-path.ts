const LIBRARY_PATH =
  /(^|\/)(node_modules|bower_components|vendor|@vite|@react-refresh|webpack\/(runtime|bootstrap))(\/|$)|\/(chunk-)?vendors?[.~-][^/]*$/;
const LIBRARY_FILE =
  /\/(jquery|react|react-dom|vue|angular|backbone|underscore|lodash|bootstrap|zone)([.-]\d[\d.]*)?(\.(min|slim|bundle|global|prod|production|development))*\.js$/;
const LIBRARY_URL =
  /^https?:\/\/(unpkg\.com|esm\.sh|cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com)\/|^(chrome|moz)-extension:/;

/** A source's URL as the path that its project knows it by, without what bundlers and dev servers put around it. */
export function sourcePath(url: string): string {
  const path = url
    .replace(/[?#].*/s, '')
    .replace(/^file:\/\/|^https?:\/\/[^/]*\/@fs(?=\/)/, '')
    .replace(/^[\w-]+:\/\/[^/]*\/(\([\w-]+\)\/|\[project\]\/)?/, '')
    .replace(/^(\.\.?\/)+|^.*\/(?=node_modules\/)/, '');
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

export function isLibrary(url: string): boolean {
  const path = url.replace(/[?#].*/s, '');
  return LIBRARY_PATH.test(path) || LIBRARY_FILE.test(path) || LIBRARY_URL.test(path);
}
