import { z } from 'zod';
import { RUN_TIMEOUT_MS, runArgs } from '../run-args';
import { defineTool } from '../tool';

export const rerunSession = defineTool({
  name: 'rerun_session',
  group: 'recordings',
  description:
    "Repeat the user's steps in headless Chromium, before and after your edit: reproduced, fixed (with evidence), diverged or passed. network defaults to live on loopback only.",
  input: {
    ...runArgs,
    checks: z.array(z.string()).optional().describe('Run on the last page'),
    video: z.boolean().optional(),
  },
  annotations: {},
  timeoutMs: RUN_TIMEOUT_MS,
  run: async (args, call) => (await import('../repro/rerun')).rerun(args, call),
});
