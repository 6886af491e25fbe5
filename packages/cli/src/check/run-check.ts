import { checkAsReport } from '@peek/mcp/audit/check-as-report';
import { groupFindings } from '@peek/mcp/audit/group-findings';
import { groupSkips } from '@peek/mcp/audit/group-skips';
import { reportReply } from '@peek/mcp/audit/report-reply';
import { reportSummary } from '@peek/mcp/audit/report-summary';
import { runAudit } from '@peek/mcp/audit/run-audit';
import type { CheckArgs } from '@peek/mcp/check-pages';
import { defineTool } from '@peek/mcp/tool';
import { auditSite } from '@peek/mcp/tools/audit-site';
import { runChecks } from '@peek/mcp/tools/run-checks';
import type { Skipped } from '@peek/protocol/finding';
import { pathOf } from '@peek/protocol/page-key';
import type { Report, ReportFinding } from '@peek/protocol/report';
import { callTool } from '../call-tool';

/** Nobody gives up on a terminal after a minute, as an agent's client does. */
const PAGE_TIMEOUT_MS = 10 * 60_000;
const CRAWL_TIMEOUT_MS = 24 * 60 * 60_000;

/** What was checked. The functions read `report` when called, and so see what a baseline has accepted. */
export interface Checked {
  summary: string;
  report: Report;
  picture(name: string): Buffer | undefined;
  findings(): (ReportFinding & { pages?: string[] })[];
  skipped: Skipped[];
  /** What `--json` prints. */
  data(): object;
}

export async function checkOnePage(args: CheckArgs, screenshot: boolean): Promise<Checked> {
  const tool = defineTool({
    ...runChecks,
    async run(parsed, call) {
      const { reply, ...rest } = await checkAsReport(parsed, { screenshot }, call);
      return { ...reply, ...rest };
    },
  });
  const {
    report,
    pictures,
    images: _images,
    ...reply
  } = await callTool(tool, args, { timeoutMs: PAGE_TIMEOUT_MS });
  const findings = () => report.pages.flatMap((page) => page.findings);
  return {
    summary: reply.summary,
    report,
    picture: (name) => pictures.get(name),
    findings,
    skipped: reply.skipped,
    data: () => ({ ...reply, findings: findings().map(({ crop: _crop, ...finding }) => finding) }),
  };
}

export async function checkSite(args: Exclude<Parameters<typeof runAudit>[0], string>): Promise<Checked> {
  const { selector, contrastLevel } = runChecks.input;
  const tool = defineTool({
    ...auditSite,
    input: { ...auditSite.input, selector, contrastLevel },
    async run(parsed, call) {
      const report = await runAudit(parsed, CRAWL_TIMEOUT_MS, call);
      const picture = (name: string) => call.services.reports.readFile(report.id, name);
      return { summary: reportSummary(report), report, picture };
    },
  });
  const { summary, report, picture } = await callTool(tool, args, { timeoutMs: CRAWL_TIMEOUT_MS });
  return {
    summary,
    report,
    picture,
    findings: () =>
      groupFindings(report.pages).map((group) => ({ ...group, pages: group.pages.map(pathOf) })),
    skipped: groupSkips(report.pages),
    data: () => reportReply(report, { brief: false }),
  };
}
