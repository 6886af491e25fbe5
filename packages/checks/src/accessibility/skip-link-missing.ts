import { defineCheck } from '../check';
import { SKIP_LINK_AMONG } from '../thresholds';

export const skipLinkMissing = defineCheck({
  id: 'skip-link-missing',
  category: 'accessibility',
  finds: `A page with navigation whose first ${SKIP_LINK_AMONG} links hold none that leads into the page. It is \`info\` where a main landmark offers another way past.`,
  fix: 'Make the first link of the page lead to the id of the main content.',
  source: 'WCAG 2.2 SC 2.4.1, technique G1',
  needs: ['anchors', 'document'],
  wholePage: true,
  judge({ anchors, document: page }) {
    const own = anchors.filter(({ element }) => element.frame === 0);
    const first = own.slice(0, SKIP_LINK_AMONG);
    const hasNavigation = own.length >= SKIP_LINK_AMONG || first.some((anchor) => anchor.inNavigation);
    if (!hasNavigation || first.some((anchor) => anchor.jumps)) return [];
    return [
      {
        severity: page.hasMain ? 'info' : 'warning',
        message: `No skip link is among the first ${SKIP_LINK_AMONG} links.`,
        evidence: { firstLinks: first.map((anchor) => anchor.text) },
      },
    ];
  },
});
