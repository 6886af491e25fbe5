import type { Finding } from '@peek/protocol/finding';
import { groupBy } from '@peek/protocol/group-by';
import { pageKey, pathOf } from '@peek/protocol/page-key';
import type { ReportPage } from '@peek/protocol/report';

type Fault = Pick<Finding, 'severity' | 'message' | 'text' | 'evidence'> & {
  page: ReportPage;
  /** Faults with the same `like` are one finding of the site. */
  like: string;
};

export interface SiteCheck extends Pick<Finding, 'category' | 'fix' | 'source'> {
  id: string;
  /** A fault needs two pages, so it is not gone just because one of them was not visited. */
  compares?: true;
  judge(pages: ReportPage[]): Fault[];
}

export const brokenPage: SiteCheck = {
  id: 'broken-page',
  category: 'functionality',
  fix: 'Mend the page, or change the links to it on the pages in evidence.linkedFrom.',
  source: 'RFC 9110, status codes',
  judge: (pages) =>
    pages
      .filter(({ failure }) => failure)
      .map((page) => ({
        page,
        severity: 'error',
        message: `${pathOf(page.url)} could not be checked. ${page.failure}`,
        evidence: { status: page.status, linkedFrom: page.linkedFrom },
        like: pageKey(page.url),
      })),
};

/** The checks that need all the pages of a crawl. */
export const SITE_CHECKS: readonly SiteCheck[] = [
  brokenPage,
  duplicate('title', 'Google Search Central, title links'),
  duplicate('description', 'Google Search Central, snippets'),
];

function duplicate(field: 'title' | 'description', source: string): SiteCheck {
  return {
    id: `duplicate-${field}`,
    category: 'seo',
    fix: `Give each page a ${field} of its own, or name one of them as the canonical URL.`,
    source,
    compares: true,
    judge: (pages) =>
      [...groupBy(pages, (page) => page[field])].flatMap(([text, twins]) =>
        text && new Set(twins.map(canonicalKey)).size > 1
          ? twins.map((page) => ({
              page,
              severity: 'warning' as const,
              message: `Several pages have the same ${field}.`,
              text,
              evidence: {},
              like: text,
            }))
          : [],
      ),
  };
}

function canonicalKey({ url, canonical }: ReportPage): string {
  return pageKey(canonical && URL.canParse(canonical) ? canonical : url);
}
