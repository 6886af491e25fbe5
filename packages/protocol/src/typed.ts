import { z } from 'zod';

/**
 * What a masked field holds. The recorder sends it in place of a list of entries, ahead of any that could repeat
 * it, so that its receiver can mask it in later pages and in the browser's view of requests. It is never stored.
 */
const typedSchema = z.object({
  /** Tells one field's keystrokes from another's. */
  field: z.string().max(100),
  text: z.string().max(100_000),
  /** False for ordinary text, under "Mask all typing". */
  secret: z.boolean(),
  /** The edit has ended. */
  done: z.boolean(),
});

export type Typed = z.infer<typeof typedSchema>;

export function parseTyped(json: string): Typed | undefined {
  if (!json.startsWith('{')) return undefined;
  try {
    return typedSchema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
