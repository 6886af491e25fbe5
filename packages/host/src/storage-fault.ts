import { messageOf, PeekError } from '@peek/protocol/errors';
import { dbPath } from '@peek/store/db';

/** SQLite's codes for what is wrong with the values in a statement. Its other codes speak of the file or the disk. */
const DATA_FAULT = /^SQLITE_(CONSTRAINT|TOOBIG|MISMATCH|RANGE)/;

/** The error as the user should read it, if it says that nothing can be stored for now. */
export function storageFault(error: unknown): PeekError | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  if (!code.startsWith('SQLITE_') || DATA_FAULT.test(code)) return undefined;
  if (code === 'SQLITE_FULL') {
    return new PeekError(
      'disk_full',
      `The disk that holds ${dbPath()} is full.`,
      'Free some space, for example with `peek sessions prune`.',
    );
  }
  return new PeekError(
    'database_unwritable',
    `${dbPath()} cannot be written: ${messageOf(error)}.`,
    'Check that its disk has room, and that no other program holds the file.',
  );
}
