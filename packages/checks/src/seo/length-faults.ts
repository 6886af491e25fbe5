import { plural } from '@peek/protocol/text';
import type { Fault } from '../check';

/** A warning for a title or description that a search result would cut, and a note for one that says little. */
export function lengthFaults(
  what: string,
  text: string,
  { min, max }: { min: number; max: number },
): Fault[] {
  const { length } = [...text];
  if (length >= min && length <= max) return [];
  const problem =
    length < min
      ? `too short: ${plural(length, 'character')}, under ${min}`
      : `too long: ${length} characters, over ${max}`;
  return [
    {
      severity: length < min ? 'info' : 'warning',
      message: `The ${what} is ${problem}.`,
      text,
      evidence: { length, min, max },
    },
  ];
}
