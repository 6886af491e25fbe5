import { CHECKS } from '@peek/checks/checks';
import { matchFindings } from '@peek/checks/site/match-findings';
import { brokenPage, SITE_CHECKS } from '@peek/checks/site/site-checks';
import { groupBy } from '@peek/protocol/group-by';
import { pageKey } from '@peek/protocol/page-key';
import type { Changes, KnownFinding, Report, ReportFinding, ReportPage } from '@peek/protocol/report';

const CATEGORY_OF = new Map([...CHECKS, ...SITE_CHECKS].map(({ id, category }) => [id, category]));

export function knownFinding({ url }: ReportPage, finding: ReportFinding): KnownFinding {
  const { check, severity, message, selector, text, count, fingerprint } = finding;
  return { page: pageKey(url), check, severity, message, selector, text, count, fingerprint };
}

export function knownFindings({ pages }: Pick<Report, 'pages'>): KnownFinding[] {
  return pages.flatMap((page) => page.findings.map((finding) => knownFinding(page, finding)));
}

/**
 * Tells whether a report looked in full for what a known finding says. Without that, its absence from the
 * report means nothing. `all` are the findings that it is among.
 */
export function coverageOf(report: Report, all: KnownFinding[]): (finding: KnownFinding) => boolean {
  const pages = new Map(report.pages.map((page) => [pageKey(page.url), page]));
  const twins = groupBy(all, ({ fingerprint }) => fingerprint);
  return ({ page: key, check, fingerprint }) => {
    const page = pages.get(key);
    if (!page || check === brokenPage.id) return page !== undefined;
    const names = CATEGORY_OF.has(check) ? [check, CATEGORY_OF.get(check)] : [check, 'axe'];
    const checked = ({ page: other }: KnownFinding): boolean =>
      pages.has(other) && !pages.get(other)?.failure;
    const needsTwin = SITE_CHECKS.some(({ id, compares }) => id === check && compares);
    return (
      !page.failure &&
      report.checks.some((ran) => names.includes(ran)) &&
      !page.skipped.some((skip) => skip.check === 'all' || names.includes(skip.check)) &&
      (!needsTwin || (twins.get(fingerprint) ?? []).filter(checked).length > 1)
    );
  };
}

export function compareReports(report: Report, previous: Report): Changes {
  const [now, before] = [knownFindings(report), knownFindings(previous)];
  const { added, gone } = matchFindings(now, before);
  const lookedBefore = coverageOf(previous, now);
  const met = new Set([...previous.pages, ...previous.leftOut].map(({ url }) => pageKey(url)));
  const mended = new Set(previous.pages.filter(({ failure }) => failure).map(({ url }) => pageKey(url)));
  const wentEverywhere = !previous.leftOutCounts.maxPages && !previous.leftOutCounts.maxDepth;
  // A page that did not exist brings its faults with it, and so does a new twin of an old page.
  const isNew = (finding: KnownFinding): boolean =>
    lookedBefore(finding) ||
    (wentEverywhere &&
      (!met.has(finding.page) || mended.has(finding.page) || finding.check.startsWith('duplicate-')) &&
      previous.checks.includes(CATEGORY_OF.has(finding.check) ? finding.check : 'axe'));
  const unlinked = (finding: KnownFinding): boolean =>
    finding.check === brokenPage.id && noLongerLinked(finding.page, report, previous);
  const lookedNow = coverageOf(report, before);
  const fresh = added.filter(isNew);
  const fixed = gone.filter((finding) => lookedNow(finding) || unlinked(finding));
  return {
    previousReportId: previous.id,
    new: fresh,
    fixed,
    notCompared: added.length + gone.length - fresh.length - fixed.length,
  };
}

/** Taking the links away mends a broken page too, if the pages that had them were read again. */
function noLongerLinked(key: string, report: Report, previous: Report): boolean {
  const isIt = ({ url }: { url: string }): boolean => pageKey(url) === key;
  const read = new Set(report.pages.filter(({ failure }) => !failure).map(({ url }) => pageKey(url)));
  const referrers = previous.pages.find(isIt)?.linkedFrom ?? [];
  return (
    referrers.length > 0 &&
    referrers.every((from) => from === 'sitemap' || read.has(pageKey(from))) &&
    !report.leftOut.some(isIt) &&
    Object.values(report.leftOutCounts).reduce((sum, count) => sum + count, 0) === report.leftOut.length
  );
}
