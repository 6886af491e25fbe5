import { defineCheck, type Fault } from '../check';

const PROPERTIES = ['og:title', 'og:description', 'og:image', 'og:url'];

export const openGraph = defineCheck({
  id: 'open-graph',
  category: 'seo',
  finds:
    'Open Graph tags that are absent (`info`), lack a title, description, image or URL, or give a relative image.',
  fix: 'Add og:title, og:description, og:url and og:image meta tags, with absolute URLs.',
  source: 'The Open Graph protocol',
  needs: ['document'],
  wholePage: true,
  judge({ document: { meta } }) {
    if (!Object.keys(meta).some((name) => name.startsWith('og:')))
      return [
        { severity: 'info', message: 'The page has no Open Graph tags, so shared links get no preview.' },
      ];
    const faults: Fault[] = [];
    const missing = PROPERTIES.filter((property) => !meta[property]);
    if (missing.length > 0)
      faults.push({
        severity: 'warning',
        message: `Open Graph lacks ${missing.join(', ')}.`,
        evidence: { missing },
      });
    const image = meta['og:image'];
    if (image && !/^https?:\/\//i.test(image))
      faults.push({
        severity: 'warning',
        message: 'og:image is a relative URL, which previews do not load.',
        evidence: { image },
      });
    return faults;
  },
});
