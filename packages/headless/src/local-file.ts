import { realpathSync } from 'node:fs';
import { isAbsolute, relative, resolve, sep } from 'node:path';
import { PeekError } from '@peek/protocol/errors';
import { peekHomeDir } from '@peek/store/paths';
import { refuseIfConfined } from './confinement';

/** Links are followed, so that none leads in by another name. */
export function isUnderPeekHome(path: string): boolean {
  const within = relative(realPath(peekHomeDir()), realPath(path));
  return within.split(sep)[0] !== '..' && !isAbsolute(within);
}

/** The absolute path of a file that an agent may hand to a page. */
export function agentReadablePath(path: string): string {
  refuseIfConfined();
  if (!isUnderPeekHome(path)) return resolve(path);
  throw new PeekError(
    'forbidden_path',
    "That file is under PEEK_HOME, and no tool reads peek's own files.",
    'Use a file outside that folder.',
  );
}

function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}
