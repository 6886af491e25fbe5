import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { refuseIfConfined } from '@peek/headless/confinement';
import { messageOf, PeekError } from '@peek/protocol/errors';

/** The absolute path of a file that an agent asked for. The ending keeps a slip from overwriting another kind of file. */
export function outputPath(path: string, ending: string): string {
  refuseIfConfined();
  if (extname(path).toLowerCase() === ending) return resolve(path);
  throw new PeekError('invalid_argument', `path must name a ${ending} file.`, `End it with ${ending}.`);
}

export function writeOutput(path: string, content: Buffer | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  } catch (error) {
    throw new PeekError(
      'write_failed',
      `${path} could not be written: ${messageOf(error)}`,
      'Give a path in a folder that can be written to.',
    );
  }
}
