import type { Action } from '@peek/protocol/action';
import type { FilledField, Outcome } from '@peek/protocol/action-steps';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { isShown, queryDeep } from '../composed-tree';
import { identify } from '../identify';
import { likenessOf, namesOf } from '../locate';
import { shownValue } from '../privacy';
import type { Acting } from './acting';
import { believableValue } from './believable-value';
import { check } from './check';
import { TEXT_FIELDS } from './control-of';
import { fill } from './fill';
import { select } from './select';

const FIELDS = `${TEXT_FIELDS}, select, input[type=checkbox], input[type=radio], input[type=file]`;

const MAX_FIELDS = 300;

/** A select or a textarea is read only for what it shares with an input. */
type Field = HTMLInputElement;

/** Fills the empty fields of a form, or of the page, and never submits. `fields` overrides by name, id, label or CSS. */
export async function* autofill(form: Element | undefined, { fields: overrides = {} }: Action): Acting {
  const scope = form ?? queryDeep(document, 'dialog:modal, [aria-modal=true]').findLast(isShown) ?? document;
  const present = () =>
    (queryDeep(scope, FIELDS) as Field[]).filter((field) => [field, ...(field.labels ?? [])].some(isShown));
  if (present().length === 0)
    throw new PeekError(
      'no_fields',
      'No form field is on show there.',
      'Open the form first, or target it with selector.',
    );
  const unused = new Set(Object.keys(overrides));
  const seen = new Set<Field>();
  const reports: FilledField[] = [];
  let changed = false;
  // One answer can reveal further fields.
  const next = () => (seen.size < MAX_FIELDS ? present().find((each) => !seen.has(each)) : undefined);
  for (let field = next(); field; field = next()) {
    const { type, name } = field;
    const group =
      type === 'radio' && name
        ? present().filter((each) => each.type === type && each.name === name)
        : [field];
    for (const member of group) seen.add(member);
    const key = Object.keys(overrides).find((each) => group.some((member) => isNamed(member, each)));
    unused.delete(key ?? '');
    const report = yield* fillOne(field, group, key === undefined ? undefined : overrides[key]);
    changed ||= report.status === 'filled';
    reports.push(report);
  }
  return outcomeOf(reports, [...unused], changed);
}

async function* fillOne(field: Field, group: Field[], override: string | undefined): Acting<FilledField> {
  const skipped = (reason: string): FilledField => ({ element: identify(field), status: 'skipped', reason });
  if (field.matches(':disabled, [readonly]')) return skipped('disabled or read-only');
  if (field.type === 'file') return skipped('a file needs upload');
  const isBox = field.type === 'checkbox' || field.type === 'radio';
  const answered = isBox
    ? group.some(({ checked }) => checked)
    : Boolean(field.value ?? field.textContent.trim());
  if (override === undefined && answered) return { element: identify(field), status: 'kept' };
  if (override === undefined && field.type === 'checkbox' && !field.required) return skipped('optional');
  try {
    const { element, value, doubt } = yield* isBox ? tick(group, override) : enter(field, override);
    const reason = doubt ?? (element.validationMessage || undefined);
    return { element: identify(element), status: 'filled', value, reason };
  } catch (error) {
    return { element: identify(field), status: 'failed', reason: messageOf(error) };
  }
}

type Entered = { element: Field; value: string; doubt?: string };

async function* tick(group: Field[], override: string | undefined): Acting<Entered> {
  const says = (box: Field) =>
    [box.value, ...namesOf(box)].some((text) => likenessOf(text, override ?? text) > 1);
  const element = group[0]?.type === 'radio' ? group.find((box) => !box.disabled && says(box)) : group[0];
  if (!element) throw new Error('No radio button has that value or label.');
  const off = element.type === 'checkbox' && /^(false|no|off|0|)$/i.test(override ?? 'on');
  yield* check(element, { type: off ? 'uncheck' : 'check' });
  return { element, value: element.type === 'radio' ? element.value : String(!off) };
}

async function* enter(element: Field, override: string | undefined): Acting<Entered> {
  const isList = element.matches('select');
  const value =
    override ??
    (isList
      ? ([...element.querySelectorAll('option')].find((option) => option.value && !option.disabled)?.value ??
        '')
      : believableValue(element, namesOf(element)[0] ?? ''));
  const { doubt } = yield* (isList ? select : fill)(element, { value });
  // An invented password is no secret, and the agent needs it to log in later.
  return {
    element,
    value: override === undefined || !('value' in element) ? value : shownValue(element),
    doubt,
  };
}

function isNamed(field: Field, key: string): boolean {
  const plain = (text: string | null) => (text ?? '').toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const legend =
    field.type === 'radio' ? field.closest('fieldset')?.querySelector('legend')?.textContent : '';
  const names = [field.getAttribute('name'), field.id, legend ?? '', ...namesOf(field)];
  if (plain(key) && names.some((name) => plain(name) === plain(key))) return true;
  return /[#.[]/.test(key) && CSS.supports(`selector(${key})`) && field.matches(key);
}

function outcomeOf(fields: FilledField[], unused: string[], changed: boolean): Outcome {
  const troubled = fields.some(({ status, reason }) => status !== 'skipped' && reason);
  const doubts = [
    troubled && 'Some fields were refused or are not valid.',
    unused.length > 0 && 'Some overrides match no field.',
  ];
  const doubt = doubts.filter(Boolean).join(' ') || undefined;
  return {
    changed,
    confirmed: !doubt,
    doubt,
    fields,
    facts: unused.length > 0 ? { unusedFields: unused } : {},
  };
}
