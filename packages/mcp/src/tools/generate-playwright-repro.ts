import { z } from 'zod';
import { overwriteArg } from '../args';
import { RUN_TIMEOUT_MS, runArgs } from '../run-args';
import { defineTool } from '../tool';

export const generatePlaywrightRepro = defineTool({
  name: 'generate_playwright_repro',
  group: 'recordings',
  description:
    'Write a Playwright test that fails while the recorded bug happens, or until expect holds. Starts at the page load before it, or at from.',
  input: {
    ...runArgs,
    verify: z.boolean().optional().describe('Run it first (default on loopback)'),
    path: z.string().optional().describe('Also save it here'),
    ...overwriteArg,
  },
  annotations: {},
  timeoutMs: RUN_TIMEOUT_MS,
  run: async (args, call) => (await import('../repro/generate')).generate(args, call),
});
