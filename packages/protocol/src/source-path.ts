const LIBRARY_PATH =
  /(^|\/)(node_modules|bower_components|@vite|@react-refresh|webpack\/(runtime|bootstrap))(\/|$)|\/_next\/static\/chunks\/\w*node_modules_/;
/** Copied or bundled libraries. An app may also have a page or a module about vendors. */
const VENDORED = /(^|\/)vendor\/.*\.js$|\/(chunk-)?vendors?([.~-][^/]*)?\.js$/;
const OWN_FOLDER = /(^|\/)(pages|routes|views|components|api|features)\/(.*\/)?vendors?[./]/;
const LIBRARY_FILE =
  /\/(jquery|react|react-dom|vue|angular|backbone|underscore|lodash|bootstrap|zone)([.-]\d[\d.]*)?(\.(min|slim|bundle|global|prod|production|development))*\.js$/;
const LIBRARY_URL =
  /^https?:\/\/(unpkg\.com|esm\.sh|cdn\.jsdelivr\.net|cdnjs\.cloudflare\.com)\/|^(chrome|moz)-extension:/;

/** A source's URL as the path that its project knows it by, without what bundlers and dev servers put around it. */
export function sourcePath(url: string): string {
  const path = url
    .replace(/[?#].*/s, '')
    .replace(/^file:\/\/|^https?:\/\/[^/]*(\/[\w-]+)?\/@fs(?=\/)/, '')
    .replace(/^\/(?=[a-z]:\/)/i, '')
    .replace(/^[\w-]+:\/\/(@[^/]*\/)?[^/]*\/(\([\w-]+\)\/|\[project\]\/|_nuxt\/)?/, '')
    .replace(/^(\.\.?\/)+|^.*\/(?=node_modules\/)/, '');
  try {
    return decodeURIComponent(path);
  } catch {
    return path;
  }
}

export function isLibrary(url: string): boolean {
  const path = url.replace(/[?#].*/s, '');
  const isVendored = VENDORED.test(path) && !OWN_FOLDER.test(path);
  return isVendored || LIBRARY_PATH.test(path) || LIBRARY_FILE.test(path) || LIBRARY_URL.test(path);
}
