import { defineCheck } from '../check';

export const faviconMissing = defineCheck({
  id: 'favicon-missing',
  category: 'visual',
  finds: 'A page that links to no icon. It is `info`, since browsers then try /favicon.ico.',
  fix: 'Add <link rel="icon" href="…"> to the head, unless /favicon.ico is served.',
  source: 'HTML, link type "icon"',
  needs: ['document'],
  wholePage: true,
  judge: ({ document: page }) =>
    page.hasIconLink ? [] : [{ severity: 'info', message: 'The page links to no favicon.' }],
});
