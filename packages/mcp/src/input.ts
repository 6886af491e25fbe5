import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import { pagingArgs } from './args';
import type { Tool } from './tool';

export interface JsonSchema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  additionalProperties?: JsonSchema | boolean;
}

/** Enforced, but left out of `tools/list`, where they would cost bytes and tell an agent little. */
const UNLISTED_KEYWORDS = [
  '$schema',
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'propertyNames',
];

function validator(tool: Tool) {
  return z.strictObject({ ...tool.input, ...pagingArgs });
}

export function inputSchema(tool: Tool): JsonSchema & { type: 'object' } {
  const { $schema: _dialect, ...schema } = z.toJSONSchema(validator(tool), {
    io: 'input',
    override: ({ jsonSchema }) => {
      for (const keyword of UNLISTED_KEYWORDS) delete jsonSchema[keyword];
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
    },
  });
  return { ...(schema as JsonSchema), type: 'object' };
}

export function parseInput(
  tool: Tool,
  input: unknown,
): Record<string, unknown> & { maxChars?: number; cursor?: string } {
  const schema = inputSchema(tool);
  const parsed = validator(tool).safeParse(coerce(input ?? {}, schema));
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message));
  throw new PeekError(
    'invalid_argument',
    `${faults.join('; ')}.`,
    `Correct it and call again. ${tool.name} takes: ${Object.keys(schema.properties ?? {}).join(', ')}.`,
  );
}

/** Clients send numbers, booleans and lists as JSON strings, a number where text is meant, and null for "not given". */
function coerce(given: unknown, schema: JsonSchema | boolean | undefined): unknown {
  if (typeof schema !== 'object' || typeof schema.type !== 'string') return given;
  if (schema.type === 'string')
    return typeof given === 'number' || typeof given === 'boolean' ? String(given) : given;
  const value = typeof given === 'string' ? spelled(given) : given;
  if (schema.type === 'array')
    return (Array.isArray(value) ? value : [value]).map((item) => coerce(item, schema.items));
  if (schema.type !== 'object' || typeof value !== 'object' || value === null || Array.isArray(value))
    return value;
  const fields = Object.entries(value).filter(([key, field]) => field !== null || !schema.properties?.[key]);
  return Object.fromEntries(
    fields.map(([key, field]) => [
      key,
      coerce(field, schema.properties?.[key] ?? schema.additionalProperties),
    ]),
  );
}

function spelled(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
