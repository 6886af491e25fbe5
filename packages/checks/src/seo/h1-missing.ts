import { defineCheck } from '../check';

export const h1Missing = defineCheck({
  id: 'h1-missing',
  category: 'seo',
  finds: 'A page with no shown `<h1>`. With `multiple-h1`, it asks for exactly one.',
  fix: 'Make the main heading of the page an h1.',
  source: 'Google Search Central, title links',
  needs: ['document'],
  wholePage: true,
  judge: ({ document: { h1s } }) =>
    h1s.length > 0 ? [] : [{ severity: 'warning', message: 'The page has no h1 heading.' }],
});
