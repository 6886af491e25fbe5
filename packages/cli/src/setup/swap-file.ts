import { linkSync, mkdirSync, readFileSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import writeFileAtomic from 'write-file-atomic';

/** A program that is saving in a burst, or in several writes, shows itself within this time. */
const REST_MS = 20;
/** An empty file may be one that its program has cleared, and is about to fill. */
const EMPTY_REST_MS = 500;
/** After this, Claude Code too takes a lock to be left over from a crash. */
const STALE_LOCK_MS = 10_000;

/**
 * Replaces a file in one step, or removes it, provided that it still holds `expected`. Returns false, with the
 * file as another program saved it, if that program came between.
 */
export function swapFile(
  path: string,
  expected: Buffer | undefined,
  text: string | undefined,
  newFileMode: number,
): boolean {
  const [draft, former] = ['new', 'old'].map((role) => `${path}.${process.pid}.${role}`) as [string, string];
  const stats = statSync(path, { throwIfNoEntry: false });
  const stamp = stampOf(path);
  try {
    // The slow part comes first, so that nothing but the rename follows the last look.
    if (text !== undefined)
      writeFileAtomic.sync(draft, text, stats ? { mode: stats.mode, chown: stats } : { mode: newFileMode });
    if (stats) rest(stats.size === 0 ? EMPTY_REST_MS : REST_MS);
    return whileLocked(path, () => {
      if (stats ? !expected?.equals(readFileSync(path)) : expected) return false;
      const isLinked = stats !== undefined && linked(path, former);
      if (stampOf(path) !== stamp) return false;
      if (text === undefined) rmSync(path);
      else renameSync(draft, path);
      if (!isLinked || stampOf(former) === stamp) return true;
      // The program opened the file at the last moment, and is writing to the one that was replaced.
      renameSync(former, path);
      return false;
    });
  } finally {
    for (const spare of [draft, former]) rmSync(spare, { force: true });
  }
}

export function rest(ms = REST_MS): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

/** Changes with each save. Undefined where there is no file. */
export function stampOf(path: string): string | undefined {
  try {
    const { ino, size, mtimeNs } = statSync(path, { bigint: true });
    return `${ino} ${size} ${mtimeNs}`;
  } catch {
    return undefined;
  }
}

/** Claude Code holds the folder `FILE.lock` from reading its config to saving it. */
function whileLocked(path: string, swap: () => boolean): boolean {
  const lock = `${path}.lock`;
  const held = statSync(lock, { throwIfNoEntry: false });
  if (held) return Math.abs(Date.now() - held.mtimeMs) > STALE_LOCK_MS && swap();
  // This gives nothing for a folder that is there already.
  if (!mkdirSync(lock, { recursive: true })) return false;
  try {
    return swap();
  } finally {
    rmdirSync(lock);
  }
}

/** Not every file system has hard links. */
function linked(path: string, to: string): boolean {
  try {
    linkSync(path, to);
    return true;
  } catch {
    return false;
  }
}
