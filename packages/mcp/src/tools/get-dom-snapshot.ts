import { z } from 'zod';
import { sessionArg } from '../args';
import { defineTool, READS_LOCALLY } from '../tool';

export const getDomSnapshot = defineTool({
  name: 'get_dom_snapshot',
  group: 'recordings',
  description: 'The page, or one element, as it was at any recorded moment.',
  input: {
    ...sessionArg,
    ts: z.number().optional(),
    selector: z.string().optional(),
    format: z.enum(['text', 'html']).default('text'),
    query: z.string().optional().describe('Keep only what holds this text'),
  },
  annotations: READS_LOCALLY,
  async run({ sessionId, ts, ...options }, call) {
    const { readDom } = await import('@peek/analysis/dom/read-dom');
    const recording = await call.recording({ sessionId });
    const { window, ...reply } = readDom(recording, ts, options);
    call.covers(recording, window);
    return reply;
  },
});
