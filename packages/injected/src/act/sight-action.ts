import type { Action, PageElement } from '@peek/protocol/action';
import type { Point } from '@peek/protocol/action-steps';
import { identify } from '../identify';
import { elementAt } from './hit-test';
import { hitTexts, keyTexts, pressedTexts } from './pressed-texts';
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

/** The same for what a press of the mouse at a point, or of a key, would reach right now. */
export function sightPress(input: Point | { key: string }): ReturnType<typeof sightAction> {
  const element = 'key' in input ? focusedElement() : elementAt(input);
  if (!element) return { texts: [] };
  return {
    element: identify(element),
    texts: 'key' in input ? keyTexts(element, input.key) : hitTexts(element),
  };
}
