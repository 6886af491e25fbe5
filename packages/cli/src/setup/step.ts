import { messageOf } from '@peek/protocol/errors';
import { rest, stampOf } from './swap-file';
import { openTextFile } from './text-file';

/** Longer than a lock that a crashed program has left counts. */
const PATIENCE_MS = 12_000;

/** The file's own program saved it meanwhile, so the step starts again from that. */
class SavedMeanwhile extends Error {
  override message = 'its program keeps saving it, so it was left as it is. Close that program';
}

export type Action = 'create' | 'update' | 'remove';

/** One thing that `peek init` may change. */
export interface Step {
  subject: string;
  path: string;
  /** Looks at what is there now, and gives nothing if that is right already. Throws the reason to skip it. */
  prepare(): { action: Action; apply(): void } | undefined;
}

export interface Outcome {
  subject: string;
  path: string;
  action: Action | 'unchanged' | 'skip' | 'fail';
  reason?: string;
}

/** A file is read again when it is written, since its program may have saved it while the user read the plan. */
export function runStep({ subject, path, prepare }: Step, { dryRun }: { dryRun: boolean }): Outcome {
  for (const end = performance.now() + PATIENCE_MS; ; rest()) {
    let change: ReturnType<Step['prepare']>;
    try {
      change = prepare();
      if (!dryRun) change?.apply();
      return { subject, path, action: change?.action ?? 'unchanged' };
    } catch (error) {
      const isBusy = error instanceof SavedMeanwhile;
      if (isBusy && performance.now() < end) continue;
      return { subject, path, action: change || isBusy ? 'fail' : 'skip', reason: messageOf(error) };
    }
  }
}

/** To `edit`, undefined means no file. */
export function fileStep(
  subject: string,
  path: string,
  edit: (text: string | undefined) => string | undefined,
  { mode, onSaved }: { mode?: number; onSaved?: (previous: string | undefined) => void } = {},
): Step {
  return {
    subject,
    path,
    prepare() {
      const { file, text } = unlessHalfSaved(path, () => {
        const opened = openTextFile(path, mode);
        return { file: opened, text: edit(opened.text) };
      });
      if (text === file.text) return undefined;
      if (!file.writable) throw new Error('it is read-only');
      return {
        action: actionFor(file.text !== undefined, text !== undefined),
        apply() {
          if (!file.save(text)) throw new SavedMeanwhile();
          onSaved?.(file.text);
        },
      };
    },
  };
}

/** A file that is read while it is being written looks broken. */
function unlessHalfSaved<T>(path: string, read: () => T): T {
  const stamp = stampOf(path);
  try {
    return read();
  } catch (error) {
    rest();
    throw stampOf(path) === stamp ? error : new SavedMeanwhile();
  }
}

export function actionFor(exists: boolean, wanted: boolean): Action {
  if (!wanted) return 'remove';
  return exists ? 'update' : 'create';
}
