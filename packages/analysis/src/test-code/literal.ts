import { escapeUnprintable } from '../steps/patterns';
import { Locator, Secret } from '../steps/plan';

/** A value as source code. All recorded text enters a generated test through here, and none enters a comment. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `'${escapeUnprintable(value.replace(/[\\']/g, '\\$&'))}'`;
  if (value instanceof Secret) return `process.env.${value.variable} ?? ''`;
  if (value instanceof Locator) return ['page', ...value.calls.map(callCode)].join('.');
  if (Buffer.isBuffer(value)) return `Buffer.from(${literal(value.toString())})`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null || value instanceof RegExp) return String(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return `{ ${fields.map(([key, field]) => `${key}: ${literal(field)}`).join(', ')} }`;
}

export function callCode([method, ...args]: readonly [string, ...unknown[]]): string {
  return `${method}(${args
    .filter((arg) => arg !== undefined)
    .map(literal)
    .join(', ')})`;
}
