export function clip(text: string, max: number): string {
  if (text.length <= max) return text;
  // Half of a surrogate pair would be left dangling.
  return `${text.slice(0, Math.max(0, max - 1)).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** For a message whose end may hold the particulars, as a diff or a cause. */
export function clipMiddle(text: string, max: number): string {
  if (text.length <= max) return text;
  const half = Math.ceil(max / 2);
  return clip(text, half) + text.slice(text.length - (max - half)).replace(/^[\udc00-\udfff]/, '');
}

export function collapseSpace(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** `plural(2, 'error')` is "2 errors". */
export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}

/** Whether a text holds each word of a query, in any order and case. Quotes in the query count as spaces. */
export function holdsWords(text: string, query: string): boolean {
  const haystack = text.toLowerCase();
  return query
    .toLowerCase()
    .split(/[\s"]+/)
    .every((word) => haystack.includes(word));
}
