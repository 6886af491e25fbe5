import { reportPicture } from '@peek/headless/pictures/report-picture';
import { redactUrl } from '@peek/protocol/redact/url';
import { REPORT_VERSION, type Report } from '@peek/protocol/report';
import type { Call } from '../call';
import { type CheckArgs, checkPages } from '../check-pages';
import { type CheckResult, mergeResults } from '../check-result';
import { pageCheckIds } from './audited-checks';
import { reportFindings } from './report-findings';
import { newReportId } from './report-id';

/** The reply of run_checks, and the same as a report of one page, which is not stored. */
export async function checkAsReport(args: CheckArgs, { screenshot }: { screenshot: boolean }, call: Call) {
  const startedAt = Date.now();
  const pictures = new Map<string, Buffer>();
  const keep = (picture: Buffer): string => String(pictures.set(String(pictures.size), picture).size - 1);
  const results: CheckResult[] = [];
  const page = { url: '', depth: 0, linkedFrom: [], screenshot: undefined as string | undefined };
  const reply = await checkPages(args, call, async (view, result) => {
    if (results.push(result) > 1) return;
    page.url = redactUrl(view.url);
    const picture = screenshot && (await reportPicture(view.page));
    if (picture) page.screenshot = keep(picture);
  });
  const report: Report = {
    version: REPORT_VERSION,
    id: newReportId(),
    url: page.url,
    scope: '',
    startedAt,
    savedAt: Date.now(),
    endedAt: Date.now(),
    status: 'done',
    pageCount: 1,
    counts: reply.counts,
    checks: await pageCheckIds(args.checks, args.selector !== undefined),
    pages: [{ ...page, findings: reportFindings(mergeResults(results), keep), skipped: reply.skipped }],
    queued: 0,
    leftOut: [],
    leftOutCounts: {},
  };
  return { reply, report, pictures };
}
