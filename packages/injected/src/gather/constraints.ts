import { groupBy } from '@peek/protocol/group-by';
import type { FieldConstraints, FormConstraints } from '@peek/protocol/probes';
import { describeTarget } from '../describe-target';
import { FIELD } from './forms';
import type { Survey } from './survey';

const ATTRIBUTES = ['required', 'pattern', 'minlength', 'maxlength', 'min', 'max', 'step'];
const MALFORMED = 'not valid';

export function gatherConstraints(survey: Survey): FormConstraints[] {
  const fields = survey.shown<HTMLInputElement>(FIELD).filter((field) => field.willValidate);
  return [...groupBy(fields, (field) => field.form)].map(([form, own]) => ({
    element: form ? survey.capture(form) : undefined,
    noValidate: !form || form.hasAttribute('novalidate'),
    // The buttons of a radio group are one field.
    fields: [...groupBy(own, (field) => (field.type === 'radio' && field.name) || field).values()].map(
      (group) =>
        constraintsOf(group.find(({ required }) => required) ?? (group[0] as HTMLInputElement), survey),
    ),
  }));
}

function constraintsOf(field: HTMLInputElement, survey: Survey): FieldConstraints {
  const { type, pattern, min, max, minLength, maxLength } = field;
  const tried = {
    empty: '',
    malformed: /^(email|url)$/.test(type) || pattern ? MALFORMED : undefined,
    tooLow: type === 'number' && min ? String(Number(min) - 1) : undefined,
    tooHigh: type === 'number' && max ? String(Number(max) + 1) : undefined,
  };
  const messages = Object.entries(tried).map(([kind, value]) => [
    kind,
    value !== undefined && refusal(field, value),
  ]);
  const asksForEmail = /^(.*[_.[-])?e-?mail([_-]?address)?\]?$/i.test(field.name || field.id);
  return {
    element: survey.capture(field),
    name: describeTarget(field).name || field.name,
    type,
    constraints: Object.fromEntries(
      ATTRIBUTES.filter((name) => field.hasAttribute(name)).map((name) => [
        name,
        name === 'required' || (field.getAttribute(name) ?? ''),
      ]),
    ),
    messages: Object.fromEntries(messages.filter(([, message]) => message)),
    patternIsInvalid: Boolean(pattern) && !compiles(pattern),
    isImpossible:
      (maxLength >= 0 && minLength > maxLength) ||
      // A range of times may span midnight.
      (type !== 'time' && Boolean(min && max && refusal(field, min, 'rangeOverflow'))),
    takesAnyEmail: asksForEmail && type === 'text' && !refusal(field, MALFORMED),
  };
}

/** Tried on a copy outside the document, so that the page sees no input and sends nothing. */
function refusal(field: HTMLInputElement, value: string, only?: keyof ValidityState): string {
  const copy = field.cloneNode(true) as HTMLInputElement;
  copy.value = value;
  copy.checked = false;
  return only && !copy.validity[only] ? '' : copy.validationMessage;
}

function compiles(pattern: string): boolean {
  try {
    return Boolean(new RegExp(pattern, 'v'));
  } catch {
    return false;
  }
}
