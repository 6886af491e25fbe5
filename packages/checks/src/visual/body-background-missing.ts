import { defineCheck } from '../check';

export const bodyBackgroundMissing = defineCheck({
  id: 'body-background-missing',
  category: 'visual',
  finds:
    "A page with no background on `<html>` or `<body>` and no `color-scheme`, which takes the browser's (`info`).",
  fix: 'Set a background colour on html or body.',
  source: 'WCAG 2.2 failure F24',
  needs: ['document'],
  wholePage: true,
  judge: ({ document: page }) =>
    page.hasBackground ? [] : [{ severity: 'info', message: 'The page sets no background colour.' }],
});
