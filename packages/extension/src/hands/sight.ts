import { hitTexts, keyTexts, pressedTexts } from '@peek/injected/act/pressed-texts';
import { triggeredBy } from '@peek/injected/act/triggered-by';
import { shownText } from '@peek/injected/composed-tree';
import { identify } from '@peek/injected/identify';
import { isSecretField } from '@peek/injected/privacy';
import type { Action, PageElement } from '@peek/protocol/action';
import type { Point } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { clip } from '@peek/protocol/text';
import { elementOf, keyOf } from './element-keys';
import { FRAME_HOLDERS } from './frame-holders';

/** An element as the gate judges it and the user is shown it, read where the page's scripts cannot interfere. */
export interface Sighting {
  key: number;
  element: PageElement;
  texts: string[];
  /** The button that a key would press, if that is another element. */
  presses?: PageElement;
  /** The text of its row. Lists reuse one button for another row. */
  row?: string;
  /** Where its link or form leads. */
  leadsTo?: string;
  secret: boolean;
}

export function sight(action: Action, key: number, destination?: number): Sighting {
  const element = elementOf(key);
  const texts = pressedTexts(action, element, destination ? elementOf(destination) : undefined);
  const { type, value = '' } = action;
  const pressed = type === 'type' && /[\r\n]/.test(value) ? 'Enter' : type === 'press' ? value : '';
  return sightingOf(element, texts, triggeredBy(element, pressed));
}

/** What a press of the mouse at a point, or of a key, would reach right now. */
export function sightInput(input: Point | { key: string }): Sighting {
  const element = 'key' in input ? focused() : innermost((root) => root.elementFromPoint(input.x, input.y));
  if (element.matches(FRAME_HOLDERS))
    throw new PeekError(
      'in_other_frame',
      'The input would go into a frame, and not to the target.',
      "Name the element inside the frame. The frame's own site must be at level 3 or 4 too.",
    );
  if (!('key' in input)) return sightingOf(element, hitTexts(element));
  return sightingOf(element, keyTexts(element, input.key), triggeredBy(element, input.key));
}

export function focused(): Element {
  return innermost((root) => root.activeElement);
}

/** Follows `pick` down through shadow roots, closed ones included. */
function innermost(pick: (root: Document | ShadowRoot) => Element | null): Element {
  for (let element = pick(document) ?? document.documentElement; ; ) {
    const root = element instanceof HTMLElement && chrome.dom.openOrClosedShadowRoot(element);
    const inner = root && pick(root);
    if (!inner || inner.getRootNode() !== root) return element;
    element = inner;
  }
}

function sightingOf(element: Element, texts: string[], button?: Element): Sighting {
  const row = element.closest('tr, li, [role=row], [role=listitem]');
  const { form } = element as HTMLButtonElement;
  return {
    key: keyOf(element),
    element: identify(element),
    texts,
    presses: button && button !== element ? identify(button) : undefined,
    row: row ? clip(shownText(row), 120) : undefined,
    leadsTo: element.closest('a')?.getAttribute('href') ?? form?.getAttribute('action') ?? undefined,
    secret: isSecretField(element),
  };
}
