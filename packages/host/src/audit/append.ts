import {
  appendFileSync,
  closeSync,
  fdatasyncSync,
  fstatSync,
  ftruncateSync,
  openSync,
  readSync,
} from 'node:fs';
import type { AuditEntry, AuditRecord } from '@peek/protocol/audit';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { withAuditHead } from '@peek/store/audit-head';
import { auditLogPath, CHAIN_START, hashOf, parseEntry } from './chain';

/** More than the longest entry. */
const TAIL_BYTES = 128 * 1024;

/** Returns once the entry is on disk, and throws otherwise. Any number of processes may call it at once. */
export function appendAudit(record: AuditRecord): void {
  try {
    withAuditHead((head = CHAIN_START, advance) => {
      const file = openSync(auditLogPath(), 'a+', 0o600);
      try {
        advance(appendAfter(file, head, record));
      } finally {
        closeSync(file);
      }
    });
  } catch (error) {
    throw new PeekError(
      'audit_failed',
      `${auditLogPath()} cannot be written: ${messageOf(error)}.`,
      'No action runs unless it can be logged. Ask the user to free disk space, or to make that file writable.',
    );
  }
}

function appendAfter(file: number, head: typeof CHAIN_START, record: AuditRecord): AuditEntry {
  const { size } = fstatSync(file);
  const buffer = Buffer.alloc(Math.min(size, TAIL_BYTES));
  readSync(file, buffer, 0, buffer.length, size - buffer.length);
  const tail = buffer.toString();
  const last = parseEntry(tail.trimEnd().split('\n').at(-1) ?? '');
  // The log is ahead of the head after a crash between the two writes. Behind it, it was cut, which must keep showing.
  const previous = last && last.seq > head.seq ? last : head;
  const unhashed = { seq: previous.seq + 1, ts: Date.now(), ...record, prev: previous.hash };
  const entry = { ...unhashed, hash: hashOf(unhashed) };
  try {
    appendFileSync(file, `${size > 0 && !tail.endsWith('\n') ? '\n' : ''}${JSON.stringify(entry)}\n`);
    fdatasyncSync(file);
  } catch (error) {
    // Half a line, from a full disk, would read as tampering.
    ftruncateSync(file, size);
    throw error;
  }
  return entry;
}
