import { plural } from '@peek/protocol/text';
import { blockedCrawlers } from '../blocked-crawlers';
import { defineCheck } from '../check';
import { AI_CRAWLERS } from '../thresholds';

export const robotsAi = defineCheck({
  id: 'robots-ai',
  category: 'geo',
  finds: `A robots.txt that keeps AI crawlers from the page: ${AI_CRAWLERS.join(', ')}.`,
  fix: 'If AI assistants should read the page, allow these crawlers in robots.txt.',
  source: 'RFC 9309',
  needs: ['robotsTxt', 'document'],
  wholePage: true,
  judge({ robotsTxt, document: page }) {
    const blocked = blockedCrawlers(robotsTxt, page.url, AI_CRAWLERS);
    if (blocked.length === 0) return [];
    return [
      {
        severity: 'warning',
        message: `robots.txt shuts out ${plural(blocked.length, 'AI crawler')} from this page.`,
        evidence: { crawlers: blocked.map(({ crawler }) => crawler), line: blocked[0]?.line },
      },
    ];
  },
});
