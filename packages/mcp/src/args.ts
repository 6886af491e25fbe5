import { z } from 'zod';

/** Arguments that many tools share. The server's instructions explain them once, so they carry no description. */

export const sessionArg = { sessionId: z.string().optional() };

export const windowArgs = { from: z.number().optional(), to: z.number().optional() };

export const overwriteArg = { overwrite: z.boolean().optional() };

export const pagingArgs = {
  maxChars: z.number().min(500).max(10_000_000).optional(),
  cursor: z.string().optional(),
};
