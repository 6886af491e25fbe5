import type { Action, PageElement } from '@peek/protocol/action';
import { identify } from '../identify';
import { pressedTexts } from './pressed-texts';
import { focusedElement } from './unrecorded-state';

/** What a gate is told of an action's target. Keys with no target go to what has the focus. */
export function sightAction(
  action: Action,
  target?: Element,
  destination?: Element,
): { element?: PageElement; texts: string[] } {
  const element =
    target ?? (action.type === 'press' || action.type === 'type' ? focusedElement() : undefined);
  return element
    ? { element: identify(element), texts: pressedTexts(action, element, destination) }
    : { texts: [] };
}
