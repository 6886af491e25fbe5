import { clip } from '@peek/protocol/text';
import { defineCheck } from '../check';

export const externalLinkTarget = defineCheck({
  id: 'external-link-target',
  category: 'functionality',
  finds: 'Links to another site without `target="_blank"` (`info`).',
  fix: 'If the page should stay open, add target="_blank".',
  source: 'HTML, navigable target names',
  needs: ['anchors'],
  judge: ({ anchors }) =>
    anchors
      .filter(({ external, target }) => external && target.toLowerCase() !== '_blank')
      .map(({ element, text, url }) => ({
        severity: 'info',
        message: 'An external link opens in the same tab.',
        element,
        text,
        evidence: { url: clip(url, 120) },
        like: 'all',
      })),
});
