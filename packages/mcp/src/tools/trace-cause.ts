import { z } from 'zod';
import { RUN_TIMEOUT_MS, runArgs } from '../run-args';
import { defineTool } from '../tool';

const logpoint = z.object({
  file: z.string().min(1),
  line: z.number().min(1),
  expression: z.string().max(500),
});

export const traceCause = defineTool({
  name: 'trace_cause',
  group: 'recordings',
  description:
    'Why does it show that? Repeats the steps with probes, and names the functions behind a wrong value, missing effect, error or slow click, with their values. Edits no file.',
  input: {
    ...runArgs,
    selector: z.string().optional().describe('The wrong element; default: the marked one'),
    ts: z.number().optional(),
    logpoints: z.array(logpoint).max(10).optional(),
    coverage: z.array(z.string().min(1)).max(5).optional().describe('Files: lines run in the last step'),
  },
  annotations: {},
  timeoutMs: RUN_TIMEOUT_MS,
  run: async (args, call) => (await import('../repro/trace')).trace(args, call),
});
