import { defineCheck } from '../check';
import { TITLE_CHARS } from '../thresholds';
import { lengthFaults } from './length-faults';

export const pageTitle = defineCheck({
  id: 'page-title',
  category: 'seo',
  finds: `A title that is missing, under ${TITLE_CHARS.min} characters or over ${TITLE_CHARS.max}.`,
  fix: `Give the page a <title> of ${TITLE_CHARS.min} to ${TITLE_CHARS.max} characters that says what it is.`,
  source: 'Google Search Central, title links',
  needs: ['document'],
  wholePage: true,
  judge: ({ document: { title } }) =>
    title
      ? lengthFaults('title', title, TITLE_CHARS)
      : [{ severity: 'error', message: 'The title is missing.' }],
});
