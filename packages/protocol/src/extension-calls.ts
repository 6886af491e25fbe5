import { z } from 'zod';
import { tabCalls } from './tab-calls';

/** What a process on this machine can ask of the extension, through the host's socket. */
export const extensionCalls = {
  ...tabCalls,
  status: {
    params: z.object({}),
    result: z.object({
      version: z.string(),
      browser: z.string(),
      /** What the host has not yet acknowledged. */
      backlog: z.object({ batches: z.number(), bytes: z.number() }),
      recordedTabs: z.number(),
    }),
  },
  /** Answers once all that the session's tab, or every tab, has recorded so far is stored. */
  flush: {
    params: z.object({ sessionId: z.string().optional() }),
    result: z.object({
      /** The sessions whose page is too busy to hand over its latest events. */
      unanswered: z.array(z.string()),
      paused: z
        .array(z.object({ id: z.string(), since: z.number(), frame: z.boolean().optional() }))
        .default([]),
    }),
  },
  /** These sessions are gone from the store, so their open tabs need a new snapshot before the next action. */
  deleted: { params: z.object({ sessionIds: z.array(z.string()) }), result: z.object({}) },
};

export type CallType = keyof typeof extensionCalls;
export type CallParams<T extends CallType> = z.infer<(typeof extensionCalls)[T]['params']>;
export type CallResult<T extends CallType> = z.infer<(typeof extensionCalls)[T]['result']>;
