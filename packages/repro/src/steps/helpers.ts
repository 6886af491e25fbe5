import { chooseFiles } from '../runtime/choose-files';
import { dragAlong } from '../runtime/drag-along';
import { pasteText } from '../runtime/paste-text';
import { selectRange } from '../runtime/select-range';
import { turnWheel } from '../runtime/turn-wheel';
import type { ActionCall } from './step';

/** The calls that Playwright lacks. Each takes the target or the page first, and has its name's file in the runtime. */
const HELPERS = { chooseFiles, dragAlong, pasteText, selectRange, turnWheel };

export function helperOf([name]: ActionCall) {
  if (!Object.hasOwn(HELPERS, name)) return undefined;
  return {
    run: HELPERS[name as keyof typeof HELPERS],
    file: name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`),
    takesPage: name === 'pasteText' || name === 'chooseFiles',
  };
}

/** Playwright waits for nothing before a forced action. */
export function isForced(action: ActionCall): boolean {
  return action.some((arg) => arg instanceof Object && 'force' in arg && arg.force);
}
