import { PeekError } from '@peek/protocol/errors';

/** Of a file, once unpacked. */
export const MAX_FILE_BYTES = 1024 ** 3;
/** Of one event, or one line of a bundle. */
export const MAX_VALUE_CHARS = 128 * 1024 ** 2;
/** Of one event, or one line of a bundle: a snapshot of some 700,000 nodes. */
export const MAX_VALUES = 5_000_000;
/** Of JSON. An element takes two levels, and browsers stop nesting parsed elements at 512. */
export const MAX_DEPTH = 2_000;

export function tooLarge(what: string): PeekError {
  return new PeekError(
    'import_too_large',
    `${what}, which is more than peek imports.`,
    'Cut the recording into parts that each start with a full snapshot, and import those.',
  );
}

export function unreadable(
  cause: string,
  next = 'Export the recording again, as a peek bundle or as rrweb events in JSON.',
): PeekError {
  return new PeekError('import_unreadable', cause, next);
}

export function misshapen(event: { timestamp: unknown } | null): PeekError {
  const at = typeof event?.timestamp === 'number' ? event.timestamp : 'unknown';
  return unreadable(`The event at timestamp ${at} does not have the shape of its type.`);
}
