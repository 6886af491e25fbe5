import { defineCheck } from '../check';

export const viewportTag = defineCheck({
  id: 'viewport-tag',
  category: 'seo',
  finds: 'A viewport meta tag that is missing, or that sets neither a width nor an initial scale.',
  fix: 'Add <meta name="viewport" content="width=device-width, initial-scale=1">.',
  source: 'CSS Viewport 1',
  needs: ['document'],
  wholePage: true,
  judge({ document: { meta } }) {
    if (/\b(width|initial-scale)\s*=/i.test(meta.viewport ?? '')) return [];
    const problem = meta.viewport ? 'sets no width' : 'is missing';
    return [
      {
        severity: 'warning',
        message: `The viewport meta tag ${problem}, so phones show the page zoomed out.`,
        text: meta.viewport,
      },
    ];
  },
});
