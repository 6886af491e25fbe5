/**
 * A pattern with no `*` is any part of the URL. With `*`, which stands for anything, it must reach the
 * URL's end or the start of its query: `*.png` and `/api/*` mean what they seem to.
 */
export function matchesUrl(pattern: string, url: string): boolean {
  const parts = pattern.split(/\*+/);
  if (parts.length === 1) return url.includes(pattern);
  const last = parts.pop() ?? '';
  // Searching part by part takes linear time, where a regular expression could take exponential.
  let at = 0;
  for (const part of parts) {
    at = url.indexOf(part, at);
    if (at < 0) return false;
    at += part.length;
  }
  return [url, url.replace(/[?#].*/s, '')].some(
    (text) => text.endsWith(last) && text.length - last.length >= at,
  );
}
