import { z } from 'zod';
import { auditRecordSchema } from './audit';
import { entrySchema } from './entries';
import { messageOf, PeekError } from './errors';

/** What crosses the native port and the host's socket. */

const problemSchema = z.object({
  code: z.string(),
  message: z.string(),
  next: z.string(),
  details: z.record(z.string(), z.unknown()).optional(),
});

/** A `PeekError` on its way to another process. */
export type Problem = z.infer<typeof problemSchema>;

export function problemOf(error: unknown): Problem {
  if (error instanceof PeekError)
    return { code: error.code, message: error.message, next: error.next, details: error.details };
  return { code: 'internal_error', message: messageOf(error), next: 'Run `peek status` to test the set-up.' };
}

export const clientToHost = z.object({ type: z.string(), params: z.unknown() });
export const hostToClient = z.object({ result: z.unknown().optional(), problem: problemSchema.optional() });

export type Request = z.infer<typeof clientToHost>;
export type Outcome = z.infer<typeof hostToClient>;

/** `n` numbers what the extension keeps until the host acknowledges it. */
const batch = z.object({
  type: z.literal('batch'),
  n: z.number(),
  session: z.object({ id: z.string(), origin: z.string() }),
  seq: z.number(),
  entries: z.array(entrySchema),
});
const end = z.object({
  type: z.literal('end'),
  n: z.number(),
  sessionId: z.string(),
  ts: z.number().optional(),
});

/** What the extension needs of the files under PEEK_HOME. */
const question = z.discriminatedUnion('type', [
  z.object({ type: z.literal('policy') }),
  z.object({ type: z.literal('overview'), origin: z.string().optional(), sessionId: z.string().optional() }),
  z.object({ type: z.literal('delete-site'), origin: z.string() }),
  z.object({ type: z.literal('audit'), record: auditRecordSchema }),
]);

export const workerToHost = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('hello'),
    version: z.string().optional(),
    profile: z.string(),
    openSessions: z.array(z.string()),
  }),
  z.object({ type: z.literal('off-origins'), origins: z.array(z.string()) }),
  z.object({ type: z.literal('question'), id: z.string(), question }),
  batch,
  end,
  z.object({ type: z.literal('reply'), id: z.number(), outcome: hostToClient }),
]);

/** What can still be answered of a message whose content is not understood. */
export const envelopeToHost = z.discriminatedUnion('type', [
  batch.extend({ entries: z.array(z.unknown()) }),
  z.object({ type: z.literal('question'), id: z.string() }),
]);

export function versionMismatch(message: string): PeekError {
  return new PeekError(
    'version_mismatch',
    message,
    'Run `peek init`, then reload the extension at chrome://extensions.',
  );
}

export const hostToWorker = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ready'), version: z.string() }),
  z.object({ type: z.literal('ack'), n: z.number() }),
  /** The session was deleted while its tab was open, and its snapshots with it. It begins again at `from`. */
  z.object({ type: z.literal('deleted'), sessionId: z.string(), from: z.number().optional() }),
  /** The host cannot store, and exits. */
  z.object({ type: z.literal('problem'), problem: problemSchema }),
  z.object({ type: z.literal('answer'), id: z.string(), outcome: hostToClient }),
  z.object({ type: z.literal('blocked-origins'), patterns: z.array(z.string()) }),
  z.object({ type: z.literal('call'), id: z.number(), request: clientToHost }),
  z.object({ type: z.literal('cancel'), id: z.number() }),
]);

export type WorkerToHost = z.infer<typeof workerToHost>;
export type HostToWorker = z.infer<typeof hostToWorker>;
export type BatchMessage = z.infer<typeof batch>;
export type EndMessage = z.infer<typeof end>;
export type Question = z.infer<typeof question>;
