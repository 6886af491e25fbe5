import { z } from 'zod';
import { sessionArg, windowArgs } from '../args';
import { defineTool, READS_LOCALLY } from '../tool';

export const getUserActionBeforeError = defineTool({
  name: 'get_user_action_before_error',
  group: 'recordings',
  description:
    "Start here when something broke. Explains what the user marked, else the last problem: its source line, the user's actions before it, their requests with the server's replies, and DOM changes.",
  input: {
    ...sessionArg,
    errorId: z.string().optional().describe('Also a request, marker or other problem'),
    limit: z.number().int().positive().max(1_000).default(10).describe('Actions'),
    ...windowArgs,
  },
  annotations: READS_LOCALLY,
  async run({ sessionId, ...options }, call) {
    const { explain } = await import('@peek/analysis/explain/explain');
    const recording = await call.recording({ sessionId });
    const { explanation, window } = explain(recording, { ...options, maxChars: call.maxChars });
    call.covers(recording, window);
    return { ...explanation };
  },
});
