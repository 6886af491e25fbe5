import { defineCheck, type Fault } from '../check';

/** `max-image-preview: none` is a setting with a value, not the directive `none`. */
const FORBIDS = /\bnoindex\b|(?<!max-[\w-]+\s*:\s*)\bnone\b/i;

export const noindex = defineCheck({
  id: 'noindex',
  category: 'seo',
  finds: 'A page that asks not to be indexed, by a robots meta tag or the `X-Robots-Tag` header.',
  fix: 'If the page should be found, remove the noindex directive.',
  source: 'Google Search Central, robots meta tags',
  needs: ['document', 'headers'],
  wholePage: true,
  judge({ document: page, headers }, { skip }) {
    if (!headers) skip("X-Robots-Tag was not checked: the page's response headers were not recorded.");
    const places = {
      'a robots meta tag': page.robots,
      'the X-Robots-Tag header': [headers?.['x-robots-tag'] ?? ''],
    };
    return Object.entries(places).flatMap(([place, values]): Fault[] => {
      const directives = values.find((value) => FORBIDS.test(value));
      return directives
        ? [
            {
              severity: 'warning',
              message: `The page is set to noindex by ${place}.`,
              evidence: { directives },
            },
          ]
        : [];
    });
  },
});
