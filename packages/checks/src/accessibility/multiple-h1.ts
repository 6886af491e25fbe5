import { defineCheck } from '../check';

export const multipleH1 = defineCheck({
  id: 'multiple-h1',
  category: 'accessibility',
  alsoIn: 'seo',
  finds: 'More than one shown `<h1>`.',
  fix: 'Keep one h1 for the subject of the page, and make the others h2.',
  source: 'W3C WAI, page structure: headings',
  needs: ['document'],
  wholePage: true,
  judge: ({ document: { h1s } }) =>
    h1s.slice(1, 2).map(({ element, text }) => ({
      severity: 'warning',
      message: `The page has ${h1s.length} h1 headings.`,
      element,
      text,
      evidence: { headings: h1s.slice(0, 5).map((h1) => h1.text) },
    })),
});
