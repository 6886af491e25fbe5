import { blockedCrawlers } from '../blocked-crawlers';
import { defineCheck } from '../check';
import { SEARCH_CRAWLERS } from '../thresholds';

export const robotsSearch = defineCheck({
  id: 'robots-search',
  category: 'seo',
  finds: `A robots.txt that keeps search crawlers from the page: ${SEARCH_CRAWLERS.join(', ')}. It is an error when it shuts out all of them.`,
  fix: 'If the page should be found, remove or narrow the Disallow rule at evidence.line.',
  source: 'RFC 9309',
  needs: ['robotsTxt', 'document'],
  wholePage: true,
  judge({ robotsTxt, document: page }) {
    const blocked = blockedCrawlers(robotsTxt, page.url, SEARCH_CRAWLERS);
    if (blocked.length === 0) return [];
    const crawlers = blocked.map(({ crawler }) => crawler);
    const all = blocked.length === SEARCH_CRAWLERS.length;
    return [
      {
        severity: all ? 'error' : 'warning',
        message: `robots.txt shuts out ${all ? 'all search crawlers' : crawlers.join(', ')} from this page.`,
        evidence: { crawlers, line: blocked[0]?.line },
      },
    ];
  },
});
