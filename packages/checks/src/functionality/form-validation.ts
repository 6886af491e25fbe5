import type { FieldConstraints } from '@peek/protocol/probes';
import { plural } from '@peek/protocol/text';
import { defineCheck, type Fault } from '../check';

const MAX_LISTED_FIELDS = 30;

export const formValidation = defineCheck({
  id: 'form-validation',
  category: 'functionality',
  finds:
    "Each form's constraints, with the browser's message for empty and bad input (`info`); a pattern that does not compile; bounds that no value meets; an email field that takes any text. Nothing is typed or submitted, so the checks of the page's own script are not seen.",
  fix: 'Check that evidence.fields has the constraints that the server enforces.',
  source: 'HTML, constraint validation',
  needs: ['constraints'],
  onRequest: true,
  judge: ({ constraints }, { skip }) =>
    constraints.flatMap(({ element, noValidate, fields }): Fault[] => {
      if (noValidate)
        skip(
          'Fields under novalidate or in no form are left to a script, whose messages show only on submitting. Use execute_action for those.',
        );
      const required = fields.filter((field) => field.constraints.required).length;
      const overview: Fault = {
        severity: 'info',
        message: `${element ? 'The form has' : 'Outside any form, the page has'} ${plural(fields.length, 'field')}, ${required} required.`,
        element,
        like: fields.map(({ name }) => name).join(),
        evidence: {
          enforced: !noValidate,
          fields: fields
            .slice(0, MAX_LISTED_FIELDS)
            .map(({ name, type, constraints: own, messages }) => ({ name, type, ...own, messages })),
        },
      };
      return [overview, ...fields.flatMap((field) => faultsOf(field, noValidate))];
    }),
});

function faultsOf(field: FieldConstraints, noValidate: boolean): Fault[] {
  const faults: (Fault | false | undefined)[] = [
    field.isImpossible && {
      severity: 'error',
      message: "No value meets the field's constraints: its minimum is above its maximum.",
      fix: 'Correct min and max, or minlength and maxlength.',
    },
    field.patternIsInvalid && {
      severity: 'warning',
      message: "The field's pattern does not compile, so the browser ignores it.",
      fix: 'Make it valid under the v flag: within brackets, escape ( ) [ ] { } / - and |.',
    },
    field.takesAnyEmail &&
      !noValidate && {
        severity: 'warning',
        message: 'The field asks for an email address, and the browser takes any text in it.',
        fix: 'Give it type="email".',
      },
  ];
  return faults.flatMap((fault) =>
    fault ? { ...fault, element: field.element, evidence: field.constraints } : [],
  );
}
