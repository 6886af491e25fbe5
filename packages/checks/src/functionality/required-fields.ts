import { plural } from '@peek/protocol/text';
import { defineCheck } from '../check';

export const requiredFields = defineCheck({
  id: 'required-fields',
  category: 'functionality',
  finds: 'How many fields are required (`info`).',
  fix: 'Require only what is needed, and mark it in the label.',
  source: 'WCAG 2.2 SC 3.3.2',
  needs: ['forms'],
  judge({ forms: { fields } }) {
    const required = fields.filter((field) => field.required);
    return required.map(({ element }) => ({
      severity: 'info',
      message: `The page has ${plural(required.length, 'required field')}.`,
      element,
      evidence: { required: required.length, fields: fields.length },
      like: 'all',
    }));
  },
});
