import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PeekError } from '@peek/protocol/errors';
import { ensurePrivateDir, homePath } from '@peek/store/paths';

const FOLDER = 'baselines';

/** The file of a named baseline. Names ignore case, as some file systems do. */
export function baselinePath(name: string): string {
  if (/^[\p{L}\p{N}][\p{L}\p{N} ._@-]{0,59}$/u.test(name))
    return homePath(FOLDER, `${name.normalize().toLowerCase()}.png`);
  throw new PeekError(
    'invalid_argument',
    `"${name}" cannot name a baseline.`,
    'Use up to 60 letters, digits, spaces, dots, dashes and underscores. For a file, pass againstFile.',
  );
}

export function readBaseline(name: string): Buffer {
  const path = baselinePath(name);
  if (existsSync(path)) return readFileSync(path);
  const files = existsSync(homePath(FOLDER)) ? readdirSync(homePath(FOLDER)) : [];
  throw new PeekError(
    'unknown_baseline',
    `There is no baseline "${name}".`,
    'Call again with update: true to set it from this page.',
    {
      baselines: files.filter((file) => file.endsWith('.png')).map((file) => file.slice(0, -'.png'.length)),
    },
  );
}

export function saveBaseline(name: string, png: Buffer): void {
  // Another agent may be reading it, and must not see half.
  const draft = join(ensurePrivateDir(homePath(FOLDER)), `${process.pid}.draft`);
  writeFileSync(draft, png, { mode: 0o600 });
  renameSync(draft, baselinePath(name));
}
