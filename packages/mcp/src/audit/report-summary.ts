import { SEVERITIES } from '@peek/protocol/finding';
import type { KnownFinding, Report } from '@peek/protocol/report';
import { plural } from '@peek/protocol/text';

/** A report in a few sentences, with no text of its pages. */
export function reportSummary(report: Report): string {
  const { status, stop, pages, queued, counts, changes, leftOutCounts, discoverOnly } = report;
  const { maxPages = 0, maxDepth = 0, login = 0, destructive = 0 } = leftOutCounts;
  const found = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) =>
    plural(counts[severity], severity === 'info' ? 'note' : severity),
  );
  const failed = pages.filter(({ failure }) => failure).length;
  const skipped = new Set(pages.flatMap((page) => page.skipped.map(({ check }) => check))).size;
  const done = plural(pages.length, 'page');
  return [
    status === 'running' && `Still crawling, with ${queued} more in sight.`,
    stop && `Stopped early. ${stop.message}`,
    discoverOnly
      ? `Found ${done}, and ran no checks.`
      : `Audited ${done}: ${found.join(', ') || 'no findings'}.`,
    failed > 0 && `${plural(failed, 'page is', 'pages are')} broken.`,
    changes && `Since the last report: ${distinct(changes.new)} new, ${distinct(changes.fixed)} fixed.`,
    login > 0 &&
      `${plural(login, 'page asks', 'pages ask')} for a login: it is missing, has expired or lacks the right.`,
    maxPages > 0 && `${plural(maxPages, 'URL lies', 'URLs lie')} past the page limit.`,
    maxDepth > 0 && `${plural(maxDepth, 'URL lies', 'URLs lie')} past the depth limit.`,
    destructive > 0 &&
      `${plural(destructive, 'logout or destructive link was', 'logout or destructive links were')} not followed.`,
    skipped > 0 && `${plural(skipped, 'check')} could not run in full; see skipped.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function distinct(findings: KnownFinding[]): number {
  return new Set(findings.map(({ fingerprint }) => fingerprint)).size;
}
