import { createHash } from 'node:crypto';
import { closeSync, openSync, readFileSync, readSync, realpathSync, statSync } from 'node:fs';
import { homePath } from './paths';
import { writePrivate } from './write-private';

/** Remembers what peek has just written outside its home, by the hashes of the path and the content. */
export function noteOwnOutput(path: string): void {
  try {
    if (statSync(path).isFile()) writePrivate(notePath(path), hashOfFile(path));
  } catch {
    // A build may have no home to write to. The file then counts as the user's.
  }
}

/** Whether a file is still, byte for byte, what peek last wrote at that path. */
export function isOwnOutput(path: string): boolean {
  try {
    return readFileSync(notePath(path), 'utf8') === hashOfFile(path);
  } catch {
    return false;
  }
}

function notePath(path: string): string {
  return homePath('outputs', createHash('sha256').update(realpathSync.native(path)).digest('hex'));
}

/** In pieces, since an export can be larger than a buffer. */
function hashOfFile(path: string): string {
  const hash = createHash('sha256');
  const piece = Buffer.alloc(1024 ** 2);
  const file = openSync(path, 'r');
  try {
    for (let size = readSync(file, piece); size > 0; size = readSync(file, piece))
      hash.update(piece.subarray(0, size));
  } finally {
    closeSync(file);
  }
  return hash.digest('hex');
}
