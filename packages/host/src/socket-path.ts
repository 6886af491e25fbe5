import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { homePath } from '@peek/store/paths';

/** macOS allows 104 bytes with the closing zero, and Linux 108. Node cuts a longer path without a word. */
const MAX_PATH_BYTES = 103;

/** A free path for this host's socket. Clients learn it from the database. */
export function socketPath(taken: string[]): string {
  if (process.platform === 'win32') return `\\\\.\\pipe\\peek-${randomUUID()}`;
  let path = homePath('host.sock');
  for (let n = 2; taken.includes(path); n++) path = homePath(`host-${n}.sock`);
  if (!fits(path)) return temporarySocketPath();
  // A host that was killed leaves its socket behind.
  rmSync(path, { force: true });
  return path;
}

function temporarySocketPath(): string {
  const parent = fits(join(tmpdir(), 'peek-XXXXXX', 'host.sock')) ? tmpdir() : '/tmp';
  const dir = mkdtempSync(join(parent, 'peek-'));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  return join(dir, 'host.sock');
}

function fits(path: string): boolean {
  return Buffer.byteLength(path) <= MAX_PATH_BYTES;
}
