import { SITE_CHECKS } from '@peek/checks/site/site-checks';
import { PeekError } from '@peek/protocol/errors';
import { groupBy } from '@peek/protocol/group-by';
import { pageKey, pathOf } from '@peek/protocol/page-key';
import type { KnownFinding, Report } from '@peek/protocol/report';
import { plural } from '@peek/protocol/text';
import { countFindings } from '../check-result';
import { type FindingGroup, groupFindings } from './group-findings';
import { groupSkips } from './group-skips';
import { reportSummary } from './report-summary';

const BRIEF_PAGES = 5;

function isSiteWide({ check, pages }: FindingGroup): boolean {
  return pages.length > 1 || SITE_CHECKS.some(({ id }) => id === check);
}

/** A report as a reply. A brief one names a few pages of each finding, and leaves out the details. */
export function reportReply(report: Report, { brief }: { brief: boolean }) {
  const { id, url, status, stop, counts, changes, discoverOnly } = report;
  const groups = groupFindings(report.pages);
  const where = (pages: string[]) => ({
    pages: brief ? pages.slice(0, BRIEF_PAGES) : pages,
    pageCount: pages.length > 1 ? pages.length : undefined,
  });
  const shown = (group: FindingGroup) => {
    const { pages, crop: _crop, ...finding } = group;
    const { check, category, severity, message, selector, text, count, viewports, evidence, fix } = finding;
    const essence = { check, category, severity, message, selector, text, count, viewports, fix };
    const linked = evidence.linkedFrom ? { evidence } : {};
    return { ...(brief ? { ...essence, ...linked } : finding), ...where(pages.map(pathOf)) };
  };
  const changed = (findings: KnownFinding[]) =>
    [...groupBy(findings, ({ fingerprint }) => fingerprint).values()].flatMap((group) =>
      group.slice(0, 1).map(({ check, severity, message, selector }) => ({
        ...{ check, severity, message, selector },
        ...where([...new Set(group.map(({ page }) => page))]),
      })),
    );
  const [fresh, fixed] = changes ? [changed(changes.new), changed(changes.fixed)] : [];
  return {
    summary: reportSummary(report),
    reportId: id,
    url,
    status,
    code: stop?.code,
    next: status === 'running' ? 'Call audit_site with this reportId to wait for the rest.' : stop?.next,
    queued: status === 'running' ? report.queued : undefined,
    counts,
    previousReportId: changes?.previousReportId,
    notCompared: changes?.notCompared || undefined,
    pages: report.pages.map(({ url, depth, status, title, failure, findings }) => {
      const { error, warning } = countFindings(findings);
      const tally = discoverOnly || failure ? {} : { errors: error, warnings: warning };
      return { url, depth, status, title, failure, ...tally };
    }),
    new: fresh,
    fixed,
    siteFindings: groups.filter(isSiteWide).map(shown),
    findings: groups.filter((group) => !isSiteWide(group)).map(shown),
    leftOutCounts: report.leftOutCounts,
    leftOut: report.leftOut,
    skipped: groupSkips(report.pages).map(({ pages, ...skip }) => ({ ...skip, ...where(pages.map(pathOf)) })),
  };
}

/** All that a report holds of one page, which is named by its URL or path. */
export function pageReply(report: Report, address: string) {
  const key = URL.canParse(address, report.url) ? pageKey(new URL(address, report.url).href) : undefined;
  const page = report.pages.find(({ url }) => pageKey(url) === key);
  if (!page)
    throw new PeekError('unknown_page', `The report has no page "${address}".`, 'Choose one of pages.', {
      pages: report.pages.map(({ url }) => pathOf(url)),
    });
  const { screenshot: _screenshot, findings, ...facts } = page;
  return {
    summary: page.failure
      ? 'This page could not be checked.'
      : `${plural(findings.length, 'finding')} on this page.`,
    reportId: report.id,
    ...facts,
    counts: countFindings(findings),
    findings: findings.map(({ crop: _crop, fingerprint: _fingerprint, ...finding }) => finding),
  };
}
