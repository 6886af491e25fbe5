import { defineCheck } from '../check';

export const canonicalUrl = defineCheck({
  id: 'canonical-url',
  category: 'seo',
  finds: 'A canonical link that is missing (`info`) or at odds with another.',
  fix: 'Have one <link rel="canonical"> with the absolute URL of the page.',
  source: 'RFC 6596; Google Search Central, canonical URLs',
  needs: ['document'],
  wholePage: true,
  judge({ document: page }) {
    const urls = [...new Set(page.canonicals)];
    if (urls.length === 0) return [{ severity: 'info', message: 'The canonical URL is missing.' }];
    return urls.length > 1
      ? [
          {
            severity: 'warning',
            message: `The page names ${urls.length} canonical URLs.`,
            evidence: { urls },
          },
        ]
      : [];
  },
});
