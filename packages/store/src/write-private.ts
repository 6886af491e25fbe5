import { renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ensurePrivateDir } from './paths';

/** Writes a file that only its owner can read. Another process may be reading it, and never sees half. */
export function writePrivate(path: string, content: string | Buffer): void {
  const draft = join(ensurePrivateDir(dirname(path)), `${process.pid}.draft`);
  writeFileSync(draft, content, { mode: 0o600 });
  renameSync(draft, path);
}
