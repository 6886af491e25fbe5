import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PeekError } from '@peek/protocol/errors';

export function peekHomeDir(): string {
  return resolve(process.env.PEEK_HOME || join(homedir(), '.peek'));
}

let sealed = false;

/** From now on this process reaches nothing under `PEEK_HOME`: no recording, socket, project or report. */
export function sealHome(): void {
  sealed = true;
}

export function homePath(...parts: string[]): string {
  if (sealed)
    throw new PeekError(
      'not_offered',
      'A shared peek server keeps no files and opens none.',
      'Run `peek mcp` on your own machine for this.',
    );
  return join(peekHomeDir(), ...parts);
}

/** The browser profile of `peek open`. */
export function ownProfileDir(): string {
  return homePath('browser');
}

/** Makes a folder that only its owner can enter. */
export function ensurePrivateDir(path: string): string {
  mkdirSync(path, { recursive: true, mode: 0o700 });
  return path;
}

/** A path inside the package's built files, whether this code runs from the bundle or from source. */
export function distPath(...parts: string[]): string {
  for (let dir = dirname(fileURLToPath(import.meta.url)); dir !== dirname(dir); dir = dirname(dir)) {
    if (existsSync(join(dir, 'dist', 'node'))) return join(dir, 'dist', ...parts);
  }
  throw new Error('peek is not built. Run `npm run build` in its folder.');
}

/** The project that peek was started in. A home folder or a disk's root is none. */
export function projectDir(): string | undefined {
  const dir = process.cwd();
  return sealed || dir === homedir() || dir === dirname(dir) ? undefined : dir;
}

/** A file's path from inside a folder, if it is there. */
export function pathWithin(dir: string | undefined, file: string): string | undefined {
  const path = dir && isAbsolute(file) ? relative(dir, file) : '..';
  return path.split(sep)[0] === '..' || isAbsolute(path) ? undefined : path.replaceAll(sep, '/');
}
