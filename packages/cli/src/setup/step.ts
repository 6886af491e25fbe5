import { messageOf } from '@peek/protocol/errors';
import { openTextFile } from './text-file';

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
  let change: ReturnType<Step['prepare']>;
  try {
    change = prepare();
    if (!dryRun) change?.apply();
    return { subject, path, action: change?.action ?? 'unchanged' };
  } catch (error) {
    return { subject, path, action: change ? 'fail' : 'skip', reason: messageOf(error) };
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
      const file = openTextFile(path, mode);
      const text = edit(file.text);
      if (text === file.text) return undefined;
      if (!file.writable) throw new Error('it is read-only');
      return {
        action: actionFor(file.text !== undefined, text !== undefined),
        apply() {
          file.save(text);
          onSaved?.(file.text);
        },
      };
    },
  };
}

export function actionFor(exists: boolean, wanted: boolean): Action {
  if (!wanted) return 'remove';
  return exists ? 'update' : 'create';
}
