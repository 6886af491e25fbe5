import { defineCheck } from '../check';

export const submitOutsideForm = defineCheck({
  id: 'submit-outside-form',
  category: 'functionality',
  finds: 'A button that says `type="submit"` and belongs to no form.',
  fix: 'Move it into its form, name the form in a form attribute, or make it type="button".',
  source: 'HTML, form owner',
  needs: ['forms'],
  judge: ({ forms }) =>
    forms.straySubmits.map((element) => ({
      severity: 'warning',
      message: 'The submit button is outside any form, so it submits nothing.',
      element,
    })),
});
