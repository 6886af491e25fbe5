import { readFileSync } from 'node:fs';
import { type ParseError, parse, printParseErrorCode } from 'jsonc-parser';
import type { z } from 'zod';

/** A JSON file that people edit, so comments and trailing commas are allowed. An empty one is `{}`. Throws what is wrong with it. */
export function readJsonc<T>(path: string, schema: z.ZodType<T>): T {
  const text = new TextDecoder().decode(readFileSync(path));
  const errors: ParseError[] = [];
  const value: unknown = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (error)
    throw new Error(
      `${printParseErrorCode(error.error)} on line ${text.slice(0, error.offset).split('\n').length}; it must be JSON in UTF-8`,
    );
  const parsed = schema.safeParse(value ?? {});
  if (parsed.success) return parsed.data;
  throw new Error(
    parsed.error.issues
      .slice(0, 5)
      .map(({ path: at, message }) => [at.join('.'), message].filter(Boolean).join(': '))
      .join('; '),
  );
}
