import { z } from 'zod';
import { pageArgs } from '../page';
import { defineTool } from '../tool';

export const runChecks = defineTool({
  name: 'run_checks',
  group: 'checks',
  description:
    'Audit a page, or any recorded moment, for what a user would see or hit: painted contrast, clipped or covered text, overflow, accessibility, errors, vitals, SEO. Worst first, with fixes and crops.',
  input: {
    ...pageArgs,
    checks: z
      .array(z.string())
      .optional()
      .describe(
        'Ids, or visual, accessibility, functionality, performance, seo, geo; only if named: links, keyboard, form-validation, lighthouse',
      ),
    viewport: z.string().optional(),
    viewports: z.array(z.string()).max(8).optional(),
    selector: z.string().optional(),
    allStates: z.boolean().optional().describe("Check each of the session's routes, dialogs and toasts"),
    contrastLevel: z.enum(['AA', 'AAA']).optional(),
  },
  annotations: { readOnlyHint: true },
  async run(args, call) {
    const { checkPages } = await import('../check-pages');
    return checkPages(args, call);
  },
});
