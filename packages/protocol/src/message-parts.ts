import { z } from 'zod';

/**
 * Chrome drops the native port when the host sends over 1 MiB at once, and refuses over 64 MiB the other
 * way. A character takes at most 6 bytes of JSON, so a part stays within both.
 */
const PART_CHARS = 170_000;

const partSchema = z.object({ text: z.string(), more: z.boolean() });

export type Part = z.infer<typeof partSchema>;

export function* splitMessage(json: string): Generator<Part> {
  for (let start = 0; start < json.length; ) {
    let end = start + PART_CHARS;
    // Chrome would replace half of a surrogate pair.
    if ((json.codePointAt(end - 1) ?? 0) > 0xffff) end--;
    yield { text: json.slice(start, end), more: end < json.length };
    start = end;
  }
}

/** Returns the function that takes each part, in order. */
export function joinParts(onMessage: (message: unknown) => void): (part: unknown) => void {
  const texts: string[] = [];
  return (part) => {
    const { text, more } = partSchema.parse(part);
    texts.push(text);
    if (!more) onMessage(JSON.parse(texts.splice(0).join('')));
  };
}
