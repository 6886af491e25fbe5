import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import { loginArgs } from '../login';
import { defineTool } from '../tool';

const MAX_PAGES = 1_000;
/** Leaves time to reply before the call's own limit. */
const MAX_WAIT_SECONDS = 48;

export const auditSite = defineTool({
  name: 'audit_site',
  group: 'checks',
  description:
    'Crawl a whole site and run the checks on each page. Says what is new or fixed since the last report. A long crawl goes on after the reply: pass its reportId to wait for it.',
  input: {
    url: z.string().optional(),
    ...loginArgs,
    checks: z.array(z.string()).optional(),
    viewports: z.array(z.string()).max(8).optional(),
    maxPages: z.int().min(1).max(MAX_PAGES).optional().describe('Default 20'),
    maxDepth: z.int().min(0).optional().describe('Default 3'),
    discoverOnly: z.boolean().optional(),
    reportId: z.string().optional(),
    waitSeconds: z.number().min(0).max(MAX_WAIT_SECONDS).optional(),
  },
  annotations: { destructiveHint: false },
  async run({ reportId, waitSeconds = MAX_WAIT_SECONDS, ...args }, call) {
    if (reportId !== undefined && Object.keys(args).length > 0)
      throw new PeekError(
        'invalid_argument',
        'reportId waits for a crawl that has begun, whose settings cannot change.',
        'Pass reportId alone, or leave it out to begin another crawl.',
      );
    const { runAudit } = await import('../audit/run-audit');
    const { reportReply } = await import('../audit/report-reply');
    const waitMs = Math.min(waitSeconds * 1_000, call.deadline - Date.now() - 5_000);
    const report = await runAudit(reportId ?? args, waitMs, call);
    const { summary, code, next, ...reply } = reportReply(report, { brief: true });
    if (report.stop) throw new PeekError(report.stop.code, summary, report.stop.next, reply);
    return { summary, next, ...reply };
  },
});
