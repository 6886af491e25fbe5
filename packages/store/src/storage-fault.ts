import { messageOf, PeekError } from '@peek/protocol/errors';
import { homePath } from './paths';

/** SQLite's codes for what is wrong with the file or the disk. Its other codes speak of one statement. */
const FILE_FAULT = /^SQLITE_(IOERR|CANTOPEN|NOLFS|NOMEM|PROTOCOL)/;

/** The error as the user should read it, if its cause is the disk or the database file and not what was asked. */
export function storageFault(error: unknown, place = homePath('sessions.db')): PeekError | undefined {
  const code = error instanceof Error && 'code' in error ? String(error.code) : '';
  const cause = messageOf(error);
  if (/^(SQLITE_FULL|ENOSPC|EDQUOT)/.test(code))
    return new PeekError('disk_full', `The disk is full: ${cause}.`, 'Free some space on it.');
  if (/^SQLITE_(BUSY|LOCKED)/.test(code)) {
    return new PeekError(
      'database_locked',
      `Another program holds a lock on peek's database (${place}).`,
      'Close it, or end its transaction, and try again. A database viewer with unsaved edits does this.',
    );
  }
  if (/^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES)/.test(code)) {
    return new PeekError(
      'read_only',
      `peek may not write where it needs to: ${cause}.`,
      `Make ${code.startsWith('SQLITE') ? `${place} and its folder` : 'that path'} yours to write to, or choose another. PEEK_HOME sets the folder of peek's own files, which even reading writes a lock into.`,
    );
  }
  if (/^SQLITE_(CORRUPT|NOTADB)/.test(code)) {
    return new PeekError(
      'database_damaged',
      `peek's database (${place}) is damaged: ${cause}.`,
      'Export the sessions that still read. Then close the browser and move the sessions.db files away, and peek starts afresh.',
    );
  }
  if (!FILE_FAULT.test(code)) return undefined;
  return new PeekError(
    'database_unusable',
    `peek's database (${place}) cannot be read or written: ${cause}.`,
    'Check that its disk has room, and that its folder is yours to write to.',
  );
}
