import { defineCheck } from '../check';

export const formNoSubmit = defineCheck({
  id: 'form-no-submit',
  category: 'functionality',
  finds:
    'A form with fields but no submit button. It is `info` where Enter submits its only text field, or where another button may do so by script.',
  fix: 'Add a <button type="submit"> to the form.',
  source: 'HTML, implicit submission; WCAG technique H32',
  needs: ['forms'],
  judge: ({ forms: { forms } }) =>
    forms
      .filter(({ fields, submitButtons }) => fields > 0 && submitButtons === 0)
      .map(({ element, fields, textFields, otherButtons }) => {
        const way =
          textFields === 1
            ? 'only Enter submits it'
            : otherButtons > 0
              ? 'only a script can submit it'
              : undefined;
        return {
          severity: way ? 'info' : 'warning',
          message: `The form has no submit button, ${way ? `so ${way}` : 'and Enter does not submit it'}.`,
          element,
          evidence: { fields },
        };
      }),
});
