import type { Finding } from '@peek/protocol/finding';

/** A finding and where it is, for a format that gives it one line. */
export function findingSentence({ message, selector, text, count }: Finding, url: string): string {
  const where = [selector, text && `"${text}"`, count && `${count} times`, `on ${url}`];
  return `${message} (${where.filter(Boolean).join(', ')})`;
}
