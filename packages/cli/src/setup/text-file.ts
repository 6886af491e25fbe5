import {
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import { swapFile } from './swap-file';

const BOM = '\ufeff';

export interface TextFile {
  /** Without its byte order mark. Undefined where there is no file. */
  text: string | undefined;
  /** To be heeded, since replacing a file succeeds even where it is read-only. */
  writable: boolean;
  /**
   * Replaces the file in one step, keeping its mark, mode, owner and links. Without text, removes it.
   * Does neither, and returns false, if another program has saved it since it was opened.
   */
  save(text: string | undefined): boolean;
}

export function openTextFile(path: string, newFileMode = 0o600): TextFile {
  const bytes = existsSync(path) ? readFileSync(path) : undefined;
  const stored = bytes && decode(bytes);
  const mark = stored?.startsWith(BOM) ? BOM : '';
  return {
    text: stored?.slice(mark.length),
    writable: stored === undefined || (statSync(path).mode & constants.S_IWUSR) !== 0,
    save(text) {
      const target = linkTarget(path);
      mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
      return swapFile(target, bytes, text === undefined ? undefined : mark + text, newFileMode);
    },
  };
}

function decode(bytes: Buffer): string {
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (cause) {
    throw new Error('it is not saved as UTF-8', { cause });
  }
}

/** Also of a link whose target does not exist yet. */
function linkTarget(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return existsSync(path) ? realpathSync(path) : resolve(realpathSync(dirname(path)), readlinkSync(path));
}
