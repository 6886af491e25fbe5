import { isLocator } from '../locators/locator';
import { escapeUnprintable } from '../plan/patterns';
import { isSecret, isZeros } from '../steps/step';

/** A value as source code. All recorded text enters a generated test through here, and none enters a comment. */
export function literal(value: unknown): string {
  if (typeof value === 'string') return `'${escapeUnprintable(value.replace(/[\\']/g, '\\$&'))}'`;
  if (isSecret(value)) return `process.env.${value.variable} ?? ${literal(value.otherwise ?? '')}`;
  if (isLocator(value)) return ['page', ...value.calls.map(callCode)].join('.');
  if (isZeros(value)) return `Buffer.alloc(${Number(value.zeros)})`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null || value instanceof RegExp) return String(value);
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  if (fields.length === 0) return '{}';
  return `{ ${fields.map(([key, field]) => `${key}: ${literal(field)}`).join(', ')} }`;
}

export function callCode([method, ...args]: readonly [string, ...unknown[]]): string {
  return `${method}(${args
    .filter((arg) => arg !== undefined)
    .map(literal)
    .join(', ')})`;
}
