import { z } from 'zod';
import { sessionArg, windowArgs } from './args';
import { loginArgs } from './login';

/** The arguments of the tools that repeat a recording's steps. */
export const runArgs = {
  ...sessionArg,
  errorId: z.string().optional(),
  // The conditions are checked when the run is planned: their schema would cost every conversation twice more.
  expect: z
    .array(z.looseObject({}))
    .min(1)
    .max(20)
    .optional()
    .describe(
      'What should be true at the end: conditions as in assert_conditions; selector defaults to the marked element',
    ),
  edits: z
    .array(z.looseObject({}))
    .max(50)
    .optional()
    .describe('Repairs: step (from 1) with skip, selector, value, force or before (actions)'),
  files: z.record(z.string(), z.string()).optional().describe('Upload paths by recorded name'),
  ...windowArgs,
  baseUrl: z.string().optional(),
  ...loginArgs,
  network: z.enum(['live', 'recorded']).optional(),
  allowDestructive: z.boolean().optional(),
  secrets: z.record(z.string(), z.string()).optional().describe('Masked values by field name'),
};

export type RunArgs = z.output<z.ZodObject<typeof runArgs>>;

/** A long recording takes longer than other calls may; progress keeps the client waiting. */
export const RUN_TIMEOUT_MS = 300_000;
