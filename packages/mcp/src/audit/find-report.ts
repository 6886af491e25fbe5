import { confinement } from '@peek/headless/confinement';
import { PeekError } from '@peek/protocol/errors';
import type { Report, ReportHead } from '@peek/protocol/report';
import type { Services } from '../services';

/** Many times the interval at which a running crawl saves its report. */
const ABANDONED_AFTER_MS = 120_000;

/** A report by its id or as `latest`: running here, running in another process, or ended. */
export function findReport({ audits, reports }: Services, reportId: string): Report {
  const id = reportId === 'latest' ? (reports.list()[0]?.id ?? reportId) : reportId;
  const report = audits.progress(id) ?? reports.read(id);
  if (report) return unlessAbandoned(report);
  throw new PeekError(
    'unknown_report',
    `There is no report "${reportId}".`,
    confinement()
      ? 'Pass the reportId that audit_site gave. A report that has not been read for a while is dropped.'
      : 'get_report with no arguments lists the reports, and audit_site makes one.',
  );
}

export function unlessAbandoned<T extends ReportHead>(report: T): T {
  if (report.status !== 'running' || Date.now() - report.savedAt < ABANDONED_AFTER_MS) return report;
  const stop = {
    code: 'abandoned',
    message: 'Its process ended.',
    next: 'Audit the site again for the rest.',
  };
  return { ...report, status: 'stopped', stop };
}
