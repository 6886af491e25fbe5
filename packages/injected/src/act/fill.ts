import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { clip, collapseSpace } from '@peek/protocol/text';
import { shownText } from '../composed-tree';
import { shownValue } from '../privacy';
import type { Acting } from './acting';
import { announceChange, controlOf, TEXT_FIELDS } from './control-of';
import { reach } from './reach';
import { refusal } from './refusal';

type Field = HTMLInputElement | HTMLTextAreaElement;

/** Inputs that are picked rather than typed into, with the one format that each takes. */
const PICKED: Record<string, string> = {
  date: '2030-01-31',
  time: '13:45',
  'datetime-local': '2030-01-31T13:45',
  month: '2030-01',
  week: '2030-W05',
  color: '#336699',
  range: '50',
};

export async function* fill(
  target: Element,
  { value = '', force, timeoutMs }: Pick<Action, 'value' | 'force' | 'timeoutMs'>,
): Acting {
  const field = textFieldOf(target);
  if (!force) yield* reach(field, { timeoutMs });
  if (!force && isField(field) && field.readOnly) throw refusal('read_only');
  const before = contentOf(field);
  if (isField(field)) refuseMalformed(field, value);
  field.focus();
  if (isField(field) && (force || field.type in PICKED)) setValue(field, value);
  else {
    requireFocus(field);
    if (isField(field)) field.select();
    else getSelection()?.selectAllChildren(field);
    yield [value ? { kind: 'insert', text: value } : { kind: 'press', key: 'Delete' }];
  }
  return outcomeOf(field, before, (content) => content === (isField(field) ? value : collapseSpace(value)));
}

/** Key by key, after what the field already holds. With no target, the keys go to whatever has the focus. */
export async function* typeText(target: Element | undefined, { value = '', timeoutMs }: Action): Acting {
  const field = target && textFieldOf(target);
  const before = field && contentOf(field);
  if (field && !field.matches(':focus')) {
    yield* reach(field, { timeoutMs });
    field.focus();
    requireFocus(field);
    if (!isField(field) || !(field.type in PICKED)) yield [{ kind: 'press', key: 'End' }];
    if (!field.matches('input')) getSelection()?.modify('move', 'forward', 'documentboundary');
  }
  yield [{ kind: 'type', text: value }];
  // Enter in a one-line field hands its text to the app, which commonly clears it.
  if (!field || (field.matches('input') && /[\r\n]/.test(value))) return {};
  return outcomeOf(field, before, (content) => content.includes(value.trim()));
}

function textFieldOf(target: Element): HTMLElement {
  const field = controlOf(target, TEXT_FIELDS) ?? target.closest(TEXT_FIELDS);
  if (!field) throw refusal('not_editable');
  return field as HTMLElement;
}

/** Text goes to the focused element, so a field that a dialog's focus trap has robbed must not be typed for. */
function requireFocus(field: Element): void {
  if ((field.getRootNode() as Document | ShadowRoot).activeElement !== field) throw refusal('not_focusable');
}

function isField(element: Element): element is Field {
  return element.matches('input, textarea');
}

function contentOf(field: Element): string {
  return isField(field) ? field.value : shownText(field);
}

function refuseMalformed({ type }: Field, value: string): void {
  if (!value || !(type in PICKED || type === 'number')) return;
  const probe = Object.assign(document.createElement('input'), { type, value });
  if (probe.value !== '') return;
  throw new PeekError(
    'invalid_value',
    `A ${type} field does not take that value.`,
    `Write it like ${PICKED[type] ?? '42.5'}.`,
  );
}

/** React shadows `value` on the element to notice scripts, and then ignores the event. The prototype's setter gets past that. */
function setValue(field: Field, value: string): void {
  Reflect.set(Object.getPrototypeOf(field), 'value', value, field);
  announceChange(field);
}

function outcomeOf(
  field: Element,
  before: string | undefined,
  isAsAsked: (content: string) => boolean,
): Outcome {
  const content = contentOf(field);
  const changed = content !== before;
  if (isAsAsked(content)) return { changed, confirmed: true };
  return {
    changed,
    doubt: 'The field does not hold what was entered: the page changed or refused it.',
    facts: isField(field) ? { value: clip(shownValue(field), 200) } : {},
  };
}
