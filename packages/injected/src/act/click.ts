import type { Action } from '@peek/protocol/action';
import type { InputStep } from '@peek/protocol/action-steps';
import { isShown } from '../composed-tree';
import { identify } from '../identify';
import type { Acting } from './acting';
import { pointsOf, reaches } from './hit-test';
import { reach } from './reach';
import { watchUnrecorded } from './unrecorded-state';

type Clicking = Partial<Pick<Action, 'type' | 'button' | 'force' | 'timeoutMs'>>;

export async function* click(
  target: Element,
  { type, button = 'left', force, timeoutMs }: Clicking = {},
): Acting {
  const element = standInFor(target);
  if (force && !(isShown(element) && pointsOf(element).some((point) => reaches(point, element)))) {
    // Real input would land on whatever lies over it, so the event is handed to the element itself.
    const name =
      type === 'dblclick' ? type : { left: 'click', middle: 'auxclick', right: 'contextmenu' }[button];
    element.dispatchEvent(new MouseEvent(name, { bubbles: true, cancelable: true, composed: true }));
    return { doubt: 'Forced with a scripted event: a person could not have clicked it.' };
  }
  yield* reach(element, { timeoutMs, needsEnabled: !force });
  const changed = watchUnrecorded();
  yield (type === 'dblclick' ? [1, 2] : [1]).flatMap((clicks): InputStep[] => [
    { kind: 'down', button, clicks },
    { kind: 'up', button, clicks },
  ]);
  const invalid = element.closest('button, input')?.closest('form')?.querySelector(':user-invalid:focus');
  if (invalid && invalid !== element)
    return {
      changed: true,
      focused: identify(invalid),
      doubt: 'The browser held the form back: the focused field is not valid.',
    };
  return { changed: changed() };
}

/** A styled checkbox or file input is hidden, and people press its label. */
function standInFor(element: Element): Element {
  const { width, height } = element.getBoundingClientRect();
  const hidden =
    !isShown(element) || width * height <= 4 || getComputedStyle(element).pointerEvents === 'none';
  return (hidden && [...((element as HTMLInputElement).labels ?? [])].find(isShown)) || element;
}
