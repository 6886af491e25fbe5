import { existsSync, readFileSync } from 'node:fs';
import type { AuditEntry } from '@peek/protocol/audit';
import { withAuditHead } from '@peek/store/audit-head';
import { auditLogPath, CHAIN_START, hashOf, parseEntry } from './chain';

export type Verification =
  { ok: true; entries: number } | { ok: false; entries: number; line: number; fault: string };

/** Every entry that can be read, oldest first. */
export function readAudit(): AuditEntry[] {
  return readLines().flatMap((line) => parseEntry(line) ?? []);
}

/** `entries` counts those that hold, up to the first fault. */
export function verifyAudit(): Verification {
  const { head, lines } = withAuditHead((head) => ({ head, lines: readLines() }));
  let previous = CHAIN_START;
  const broken = (line: number, fault: string): Verification => ({
    ok: false,
    entries: previous.seq,
    line,
    fault,
  });
  for (const [at, line] of lines.entries()) {
    if (!line.trim()) continue;
    const entry = parseEntry(line);
    if (!entry) return broken(at + 1, 'this line is no entry');
    const { hash, ...unhashed } = entry;
    if (hash !== hashOf(unhashed) || (entry.seq === head?.seq && hash !== head.hash))
      return broken(at + 1, 'this entry was changed');
    if (entry.prev !== previous.hash || entry.seq !== previous.seq + 1)
      return broken(at + 1, 'an entry before this one was removed, added or changed');
    previous = entry;
  }
  if (head && head.seq > previous.seq)
    return broken(lines.length, `the log ends at entry ${previous.seq}, but ${head.seq} were written`);
  return { ok: true, entries: previous.seq };
}

function readLines(): string[] {
  return existsSync(auditLogPath()) ? new TextDecoder().decode(readFileSync(auditLogPath())).split('\n') : [];
}
