import { defineCheck } from '../check';
import { DESCRIPTION_CHARS } from '../thresholds';
import { lengthFaults } from './length-faults';

export const metaDescription = defineCheck({
  id: 'meta-description',
  category: 'seo',
  finds: `A description that is missing, under ${DESCRIPTION_CHARS.min} characters or over ${DESCRIPTION_CHARS.max}.`,
  fix: `Add <meta name="description"> with ${DESCRIPTION_CHARS.min} to ${DESCRIPTION_CHARS.max} characters.`,
  source: 'Google Search Central, snippets',
  needs: ['document'],
  wholePage: true,
  judge: ({ document: { meta } }) =>
    meta.description
      ? lengthFaults('meta description', meta.description, DESCRIPTION_CHARS)
      : [{ severity: 'warning', message: 'The meta description is missing.' }],
});
