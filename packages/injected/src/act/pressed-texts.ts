import type { Action } from '@peek/protocol/action';
import { listOf } from '@peek/protocol/action-steps';
import { computeAccessibleName } from 'dom-accessibility-api';
import { renderedAncestry, shownText } from '../composed-tree';
import { controlOf, TEXT_FIELDS } from './control-of';
import { triggeredBy } from './triggered-by';

const CONTROLS =
  'button, a[href], input, select, textarea, label, summary, [role=button], [role=link], [role^=menuitem], [role=option], [role=tab], [role=checkbox], [role=radio], [role=switch]';
/** Text that is longer is a region's content, and no control's caption. */
const CAPTION_CHARS = 200;
const MAX_CHARS = 20_000;

/** What is written on all that an action would press, for the destructive list. Nothing in it is masked. */
export function pressedTexts(
  { type, value = '' }: Action,
  target?: Element,
  destination?: Element,
): string[] {
  if (!target) return [];
  switch (type) {
    case 'click':
    case 'dblclick':
    case 'drag':
      return [target, destination].flatMap((element) => (element ? controlTexts(element) : []));
    case 'check':
    case 'uncheck':
      return [target, controlOf(target, 'input') ?? target].flatMap((element) => controlTexts(element));
    case 'select':
      return choiceTexts(target, value);
    case 'press':
      return keyTexts(controlOf(target, CONTROLS) ?? target, value);
    case 'fill':
    case 'type': {
      const field = controlOf(target, TEXT_FIELDS) ?? target;
      const keys = type === 'type' ? [/[\r\n]/.test(value) && 'Enter', value.includes(' ') && 'Space'] : [];
      const named = field.matches(TEXT_FIELDS) ? namesOf(field) : [];
      return [...named, ...keys.flatMap((key) => (key ? keyTexts(field, key) : []))];
    }
    default:
      return [];
  }
}

export function keyTexts(focused: Element, key: string): string[] {
  const button = triggeredBy(focused, key);
  return button ? controlTexts(button) : [];
}

/** The same for whatever happens to lie under the pointer, whose text counts only if it is a caption. */
export function hitTexts(hit: Element): string[] {
  return controlTexts(hit, CAPTION_CHARS);
}

function controlTexts(element: Element, maxChars = MAX_CHARS): string[] {
  const around = [...renderedAncestry(element)].filter((each) => !each.matches('html, body'));
  const controls = around.filter((each) => each.matches(CONTROLS));
  // Without a role, a control shows only in its handler or its cursor.
  const roleless = around.filter(
    (each) =>
      controls.length === 0 &&
      (each.matches('[onclick]') || getComputedStyle(each).cursor === 'pointer') &&
      shownText(each).length <= CAPTION_CHARS,
  );
  const labelled = element.closest('label')?.control;
  const own = maxChars === MAX_CHARS || shownText(element).length <= maxChars ? [element] : [];
  return [...new Set([...own, ...controls, ...roleless, ...(labelled ? [labelled] : [])])].flatMap(textsOf);
}

function textsOf(element: Element): string[] {
  // A list's text is that of all its options, of which a click chooses none.
  if (element.matches('select')) return namesOf(element);
  const value = element.matches('input, button') ? (element as HTMLInputElement).value : '';
  return [...namesOf(element), shownText(element).slice(0, MAX_CHARS), value].filter(Boolean);
}

function namesOf(element: Element): string[] {
  const name = computeAccessibleName(element, { computedStyleSupportsPseudoElements: true });
  return [name.slice(0, MAX_CHARS), element.getAttribute('title') ?? ''].filter(Boolean);
}

function choiceTexts(target: Element, value: string): string[] {
  const list = controlOf(target, 'select') as HTMLSelectElement | undefined;
  if (!list) return [...namesOf(target), value];
  const options = [...list.options];
  const chosen = listOf(value.toLowerCase()).flatMap((wanted) => {
    const exact = options.filter((option) =>
      [option.value, option.label].some((text) => text.toLowerCase() === wanted),
    );
    return exact.length > 0
      ? exact
      : options.filter(({ label }) => label.toLowerCase().includes(wanted.trim()));
  });
  return [...namesOf(list), ...chosen.flatMap((option) => [option.label, option.value])];
}
