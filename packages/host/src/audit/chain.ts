import { createHash } from 'node:crypto';
import type { AuditEntry } from '@peek/protocol/audit';
import { homePath } from '@peek/store/paths';

/** What the first entry follows. */
export const CHAIN_START = { seq: 0, hash: '0'.repeat(64) };

export function auditLogPath(): string {
  return homePath('audit.log');
}

export function hashOf(entry: Omit<AuditEntry, 'hash'>): string {
  return createHash('sha256').update(JSON.stringify(entry)).digest('hex');
}

export function parseEntry(line: string): AuditEntry | undefined {
  try {
    const entry: AuditEntry = JSON.parse(line);
    return Number.isInteger(entry.seq) && typeof entry.hash === 'string' ? entry : undefined;
  } catch {
    return undefined;
  }
}
