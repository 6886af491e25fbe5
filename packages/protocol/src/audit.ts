import { z } from 'zod';

const text = z.string().max(2_000);

/** What the audit log says of one authorization or action. Typed values are never part of it. */
export const auditRecordSchema = z.object({
  /** An action that is allowed has two entries: `action` before it runs, and `result` after. */
  event: z.enum(['authorization', 'action', 'result']),
  client: text,
  reason: text,
  sessionId: text,
  origin: text,
  /** The action's type, or several for an authorization. */
  action: text,
  target: text,
  decision: z.enum(['allowed', 'denied']),
  /** Who or what decided: the user's answer, a level, a token, the policy. */
  basis: text,
  outcome: text,
});

export type AuditRecord = z.infer<typeof auditRecordSchema>;

export interface AuditEntry extends AuditRecord {
  /** Counts up from 1. */
  seq: number;
  ts: number;
  /** The hash of the entry before. */
  prev: string;
  /** SHA-256 of this entry's JSON without this field. */
  hash: string;
}
