import { z } from 'zod';
import { PeekError } from './errors';

export const conditionSchema = z.strictObject({
  kind: z.enum([
    'text_contains',
    'text_equals',
    'element_exists',
    'element_visible',
    'element_count',
    'url_contains',
    'title_contains',
    'attribute_equals',
    'no_console_errors',
    'value_equals',
    'element_checked',
    'element_enabled',
    'request_sent',
  ]),
  selector: z.string().optional(),
  attribute: z.string().optional(),
  expected: z
    .string()
    .optional()
    .describe('A text; a count such as 3 or >=1; METHOD /path; false negates element_*'),
});

export type Condition = z.infer<typeof conditionSchema>;

/** The fields that each kind takes. It needs those with a `!`. */
const FIELDS: Record<Condition['kind'], string> = {
  text_contains: 'selector expected!',
  text_equals: 'selector! expected!',
  attribute_equals: 'selector! attribute! expected!',
  value_equals: 'selector! expected!',
  element_exists: 'selector! expected',
  element_visible: 'selector! expected',
  element_checked: 'selector! expected',
  element_enabled: 'selector! expected',
  element_count: 'selector! expected!',
  url_contains: 'expected!',
  title_contains: 'expected!',
  request_sent: 'expected!',
  no_console_errors: 'expected',
};

export function takesSelector({ kind }: Condition): boolean {
  return FIELDS[kind].includes('selector');
}

/** Throws unless a condition has the fields that its kind needs, no others, and an `expected` that it can read. */
export function checkCondition(condition: Condition): void {
  const { kind, expected = '' } = condition;
  for (const field of ['selector', 'attribute', 'expected'] as const) {
    const given = condition[field] !== undefined;
    if (!given && FIELDS[kind].includes(`${field}!`)) throw invalid(`${kind} needs ${field}.`);
    if (given && !FIELDS[kind].includes(field)) throw invalid(`${kind} takes no ${field}.`);
  }
  if (kind === 'element_count') parseCount(expected);
  if (kind === 'request_sent') parseRequest(expected);
  if (FIELDS[kind].endsWith('expected')) isAffirmed(expected);
}

export function isAffirmed(expected = ''): boolean {
  if (!/^(true|false|)$/i.test(expected)) throw invalid(`"${expected}" is neither true nor false.`);
  return expected.toLowerCase() !== 'false';
}

export function parseCount(expected: string): { operator: string; count: number } {
  const [, operator = '=', digits] = /^([<>]=?|=)?\s*(\d+)$/.exec(expected.trim()) ?? [];
  if (digits === undefined) throw invalid(`element_count expects a count, not "${expected}".`);
  return { operator, count: Number(digits) };
}

export function parseRequest(expected: string): { method: string; path: string } {
  const [, method, path] = /^([a-z]+) +(\/[^\s?#]*)$/i.exec(expected.trim()) ?? [];
  if (method === undefined || path === undefined)
    throw invalid(
      `request_sent expects a method and a path with no query, such as POST /api/orders, not "${expected}".`,
    );
  return { method: method.toUpperCase(), path: new URL(`http://host${path}`).pathname };
}

function invalid(message: string): PeekError {
  return new PeekError('invalid_argument', message, 'Correct that condition and call again.');
}
