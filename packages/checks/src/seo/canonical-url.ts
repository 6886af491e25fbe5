import { defineCheck } from '../check';
import { isAbsoluteUrl } from './is-absolute-url';

export const canonicalUrl = defineCheck({
  id: 'canonical-url',
  category: 'seo',
  finds: 'A canonical link that is missing (`info`), relative, or at odds with another.',
  fix: 'Have one <link rel="canonical"> with the absolute URL of the page.',
  source: 'RFC 6596; Google Search Central, canonical URLs',
  needs: ['document'],
  wholePage: true,
  judge({ document: page }) {
    const urls = [...new Set(page.canonicals)];
    const [url] = urls;
    if (!url) return [{ severity: 'info', message: 'The canonical URL is missing.' }];
    if (urls.length > 1)
      return [
        { severity: 'warning', message: `The page names ${urls.length} canonical URLs.`, evidence: { urls } },
      ];
    return isAbsoluteUrl(url)
      ? []
      : [{ severity: 'warning', message: 'The canonical URL is not absolute.', evidence: { url } }];
  },
});
