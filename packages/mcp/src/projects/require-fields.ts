import { PeekError } from '@peek/protocol/errors';

/** Refuses fields that would have no effect, and the lack of those that `takes` marks with a `!`. */
export function requireFields(subject: string, given: object, takes: string): void {
  const wanted = takes.split(' ').filter(Boolean);
  const names = wanted.map((field) => field.replace('!', ''));
  const present = Object.entries(given).flatMap(([field, value]) => (value === undefined ? [] : [field]));
  const missing = names.filter((field) => wanted.includes(`${field}!`) && !present.includes(field));
  const stray = present.filter((field) => !names.includes(field));
  const faults = [
    missing.length > 0 && `needs ${missing.join(' and ')}`,
    stray.length > 0 && `does not take ${stray.join(' or ')}`,
  ].filter(Boolean);
  if (faults.length === 0) return;
  throw new PeekError(
    'invalid_argument',
    `${subject} ${faults.join(', and ')}.`,
    `Correct it and call again. It takes ${names.join(', ') || 'nothing else'}.`,
  );
}
