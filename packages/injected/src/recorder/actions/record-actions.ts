import type { Context } from '../context';
import { ActionLog } from './action-log';
import { recordDialogs } from './record-dialogs';
import { recordForms } from './record-forms';
import { recordKeys } from './record-keys';
import { recordPointer } from './record-pointer';
import { recordScrolls } from './record-scrolls';
import { recordTyping } from './record-typing';
import { recordWheel } from './record-wheel';

export function recordActions(context: Context): ActionLog {
  const log = new ActionLog(context);
  for (const record of [
    recordPointer,
    recordForms,
    recordTyping,
    recordKeys,
    recordScrolls,
    recordWheel,
    recordDialogs,
  ])
    record(context, log);
  return log;
}
