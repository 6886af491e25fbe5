import { z } from 'zod';
import { sessionArg, windowArgs } from './args';
import { loginArgs } from './login';

/** The arguments of the tools that repeat a recording's steps. */
export const runArgs = {
  ...sessionArg,
  errorId: z.string().optional(),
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
