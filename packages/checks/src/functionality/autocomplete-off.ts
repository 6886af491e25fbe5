import { defineCheck } from '../check';

export const autocompleteOff = defineCheck({
  id: 'autocomplete-off',
  category: 'functionality',
  finds: 'Fields for which autocomplete is off, on themselves or on their form (`info`).',
  fix: 'For personal data, use an autocomplete token such as email or name, so that browsers can fill it in.',
  source: 'WCAG 2.2 SC 1.3.5',
  needs: ['forms'],
  judge: ({ forms }) =>
    forms.fields
      .filter((field) => field.autocompleteOff)
      .map(({ element }) => ({
        severity: 'info',
        message: 'The field has autocomplete off.',
        element,
        like: 'all',
      })),
});
