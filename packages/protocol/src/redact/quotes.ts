/** The index of the quote that ends a string, or the text's end if it was cut. */
export function closingQuote(text: string, from: number, quote: string): number {
  let at = from;
  while (at < text.length && !text.startsWith(quote, at)) {
    // In a string within a string, an escaped quote takes three backslashes.
    if (quote.length > 1 && text.startsWith('\\\\\\', at)) at += 4;
    else at += text[at] === '\\' ? 2 : 1;
  }
  return Math.min(at, text.length);
}

/** The text that the inside of a JSON string stands for. */
export function unquote(inner: string): string {
  if (!inner.includes('\\')) return inner;
  try {
    return JSON.parse(`"${inner}"`);
  } catch {
    return inner;
  }
}
