import type { Action } from '@peek/protocol/action';
import type { Step } from '@peek/protocol/action-steps';
import { identify } from '../identify';
import type { Acting } from './acting';
import { autofill } from './autofill';
import { check } from './check';
import { click } from './click';
import { controlOf } from './control-of';
import { drag } from './drag';
import { fill, typeText } from './fill';
import { nextFrame } from './pause';
import { reach } from './reach';
import { failureOf, refusal } from './refusal';
import { scroll } from './scroll';
import { select } from './select';
import { countVisible, focusedElement, watchUnrecorded } from './unrecorded-state';

export interface RunningAction {
  /** The input to send before asking again, or how the action ended. */
  next(): Promise<Step>;
}

/** Performs an action in this document. Whoever drives it needs only a mouse and a keyboard: Playwright's, or the debugger's. */
export function startAction(action: Action, target?: Element, destination?: Element): RunningAction {
  const acting = perform(action, target, destination);
  return {
    next: () =>
      acting.next().then(
        ({ done, value }) => (done ? { outcome: value } : { inputs: value }),
        (error: unknown) => ({ failure: failureOf(error) }),
      ),
  };
}

async function* perform(action: Action, target?: Element, destination?: Element): Acting {
  const { type, timeoutMs } = action;
  if (type === 'scroll') return scroll(target, action);
  if (type === 'autofill') return yield* autofill(target, action);
  if (type === 'type') return yield* typeText(target, action);
  if (type === 'press') return yield* press(target, action);
  if (!target) throw refusal('detached');
  if (type === 'fill') return yield* fill(target, action);
  if (type === 'select') return yield* select(target, action);
  if (type === 'check' || type === 'uncheck') return yield* check(target, action);
  if (type === 'drag') return yield* drag(target, destination, action);
  if (type !== 'hover') return yield* click(target, action);
  const visible = countVisible();
  yield* reach(target, { timeoutMs, needsEnabled: false });
  // What fades in has no opacity before its first frame.
  await nextFrame();
  return { confirmed: true, changed: countVisible() !== visible };
}

async function* press(target: Element | undefined, { value = '' }: Action): Acting {
  if (target && !target.matches('html, body')) {
    const control = controlOf(
      target,
      'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]',
    );
    (control as HTMLElement | undefined)?.focus();
    if (!control?.matches(':focus')) throw refusal('not_focusable');
  }
  const before = focusedElement();
  const changed = watchUnrecorded();
  yield [{ kind: 'press', key: value }];
  const focused = focusedElement();
  return focused && focused !== before
    ? { changed: true, focused: identify(focused) }
    : { changed: changed() };
}
