import { z } from 'zod';
import { overwriteArg, sessionArg } from '../args';
import { defineTool } from '../tool';

export const getReport = defineTool({
  name: 'get_report',
  group: 'checks',
  description:
    'Read an audit_site report, or the log of calls in headless sessions, or write either as one HTML or PDF file with screenshots for a person. With no arguments, lists reports.',
  input: {
    reportId: z.string().optional(),
    page: z.string().optional().describe("One page's findings in full"),
    // A session's id is taken too. Some clients cannot pass a union on to their model.
    log: z
      .unknown()
      .meta({ type: 'boolean' })
      .pipe(z.union([z.boolean(), z.string()]))
      .optional(),
    ...sessionArg,
    format: z.enum(['json', 'html', 'pdf']).optional(),
    path: z.string().optional(),
    ...overwriteArg,
  },
  annotations: { openWorldHint: false },
  async run(args, call) {
    const { answerReport } = await import('../audit/answer-report');
    return answerReport(args, call);
  },
});
