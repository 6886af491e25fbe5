import type { FormFacts } from '@peek/protocol/capture';
import { groupBy } from '@peek/protocol/group-by';
import type { Survey } from './survey';

export const FIELD =
  'select, textarea, input:not([type=hidden], [type=submit], [type=image], [type=button], [type=reset])';
const TEXT_FIELD =
  'input:not([type=hidden], [type=submit], [type=image], [type=button], [type=reset], [type=checkbox], [type=radio], [type=file], [type=range], [type=color])';
const SUBMIT = '[type=submit], input[type=image], button:not([type=button], [type=reset])';
const BUTTON = 'button:not([type=reset]), [type=button], [role=button], a[href]';

export function gatherForms(survey: Survey): FormFacts {
  // A field named "elements" would hide `form.elements`, and that list leaves out image buttons and custom elements.
  const controls = groupBy(
    survey.everywhere<HTMLInputElement>(`${FIELD}, ${SUBMIT}, ${BUTTON}`),
    (control): Element | null => control.form ?? control.closest('form'),
  );
  return {
    forms: survey.shown('form').map((form) => {
      const count = (selector: string): number =>
        controls.get(form)?.filter((control) => control.matches(selector)).length ?? 0;
      return {
        element: survey.capture(form),
        fields: count(FIELD),
        textFields: count(TEXT_FIELD),
        submitButtons: count(SUBMIT),
        otherButtons: count(BUTTON),
        toolName: form.getAttribute('toolname')?.trim() ?? null,
        toolDescription: form.getAttribute('tooldescription')?.trim() ?? null,
      };
    }),
    // The button inside a custom element submits through its host.
    straySubmits: survey
      .shown<HTMLButtonElement>('button[type=submit], input[type=submit]')
      .filter((button) => !button.form && !(button.getRootNode() as ShadowRoot).host?.closest('form'))
      .map((button) => survey.capture(button)),
    fields: survey.shown<HTMLInputElement>(FIELD).map((field) => ({
      element: survey.capture(field),
      required: field.required || field.getAttribute('aria-required') === 'true',
      autocompleteOff:
        (field.getAttribute('autocomplete') ?? field.form?.getAttribute('autocomplete'))?.toLowerCase() ===
        'off',
    })),
  };
}
