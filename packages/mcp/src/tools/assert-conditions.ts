import { checkCondition, conditionSchema } from '@peek/protocol/condition';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { opensPage, pageArgs, withPage } from '../page';
import { defineTool } from '../tool';
import { viewFacts } from '../view-facts';

export const assertConditions = defineTool({
  name: 'assert_conditions',
  group: 'checks',
  description:
    'Verify facts about a page, now or at a recorded moment. Gives every verdict with the actual value.',
  input: {
    ...pageArgs,
    conditions: z.array(conditionSchema).min(1).max(100),
    from: z.number().optional().describe('Ignore earlier errors and requests'),
  },
  annotations: { readOnlyHint: true },
  async run(args, call) {
    const { judgeCondition } = await import('@peek/headless/reading/conditions');
    const { conditions, from } = args;
    conditions.forEach(checkCondition);
    return withPage(args, call, async (view) => {
      if (
        !opensPage(args) &&
        conditions.some(({ kind }) => kind === 'no_console_errors' || kind === 'request_sent')
      )
        call.covers(view.recording, { from, to: view.ts });
      const results = [];
      for (const condition of conditions)
        results.push({ ...condition, ...(await judgeCondition(view, condition, from)) });
      const failed = results.filter(({ passed }) => !passed).length;
      const { caveat, ...facts } = viewFacts(view);
      const all = plural(results.length, 'condition');
      return {
        summary: `${failed === 0 ? `${all} passed` : `${failed} of ${all} failed`}.${caveat}`,
        passed: failed === 0,
        results,
        ...facts,
      };
    });
  },
});
