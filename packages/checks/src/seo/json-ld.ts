import { messageOf } from '@peek/protocol/errors';
import { clip } from '@peek/protocol/text';
import { defineCheck, type Fault } from '../check';

export const jsonLd = defineCheck({
  id: 'json-ld',
  category: 'seo',
  alsoIn: 'geo',
  finds: 'JSON-LD that is absent (`info`) or does not parse.',
  fix: 'Describe the page with schema.org types, as valid JSON in <script type="application/ld+json">.',
  source: 'JSON-LD 1.1; schema.org',
  needs: ['document'],
  wholePage: true,
  judge({ document: page }) {
    if (page.jsonLd.length === 0)
      return [{ severity: 'info', message: 'The page has no JSON-LD structured data.' }];
    return page.jsonLd.flatMap((text, index): Fault[] => {
      try {
        JSON.parse(text);
        return [];
      } catch (error) {
        const evidence = { block: index + 1, error: clip(messageOf(error), 200) };
        return [{ severity: 'error', message: 'A JSON-LD block does not parse.', text, evidence }];
      }
    });
  },
});
