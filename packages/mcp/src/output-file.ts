import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { refuseIfConfined } from '@peek/headless/confinement';
import { isUnderPeekHome } from '@peek/headless/local-file';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { isOwnOutput, noteOwnOutput } from '@peek/store/own-outputs';

export interface OutputFile {
  /** Absolute. */
  path: string;
  /** A function writes the file itself, for content that is too large to hold. */
  write(content: Buffer | string | (() => void)): void;
}

/**
 * The file that `path` or `--out` names. Call it before the work: it refuses a file that holds anything but
 * what peek last wrote there, unless `overwrite` is set. `ending` keeps a slip from replacing another kind of file.
 */
export function outputFile(asked: { path: string; overwrite?: boolean }, ending?: string): OutputFile;
export function outputFile(
  asked: { path?: string; overwrite?: boolean },
  ending?: string,
): OutputFile | undefined;
export function outputFile(
  { path: given, overwrite = false }: { path?: string; overwrite?: boolean },
  ending?: string,
): OutputFile | undefined {
  if (given === undefined) {
    if (!overwrite) return undefined;
    throw new PeekError(
      'invalid_argument',
      'No file is named, so there is none to replace.',
      'Give path (--out), or leave out overwrite (--force).',
    );
  }
  refuseIfConfined();
  if (ending !== undefined && extname(given).toLowerCase() !== ending)
    throw new PeekError('invalid_argument', `path must name a ${ending} file.`, `End it with ${ending}.`);
  const path = resolve(given);
  refuseLoss(path, overwrite);
  return {
    path,
    write(content) {
      // The work can take minutes, in which the file may have been made or edited.
      refuseLoss(path, overwrite);
      if (typeof content === 'function') content();
      else writeOutput(path, content);
      noteOwnOutput(path);
    },
  };
}

/** Replaces whatever is there. */
export function writeOutput(path: string, content: Buffer | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw writeFailed(path, messageOf(error));
  }
}

function refuseLoss(path: string, overwrite: boolean): void {
  if (!holdsData(path) || isOwnOutput(path)) return;
  if (isUnderPeekHome(path))
    throw new PeekError(
      'forbidden_path',
      `${path} is under PEEK_HOME, and no output replaces peek's own files.`,
      'Use a file outside that folder.',
    );
  if (!overwrite)
    throw new PeekError(
      'file_exists',
      `${path} exists, and is not as peek wrote it. It was left as it is.`,
      'Name another file or, if this one is meant to be replaced, add overwrite: true (--force in a terminal).',
    );
}

/** An empty file, as `mktemp` makes, and a device or a pipe have nothing to lose. */
function holdsData(path: string): boolean {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new Error('it is a folder.');
    return stats?.isFile() === true && stats.size > 0;
  } catch (error) {
    throw writeFailed(path, messageOf(error));
  }
}

function writeFailed(path: string, cause: string): PeekError {
  return new PeekError(
    'write_failed',
    `${path} could not be written: ${cause}`,
    'Name a file in a folder that can be written to.',
  );
}
