import { z } from 'zod';
import { actionSchema, MAX_ACTIONS, type PageElement, type PageQuery } from './action';
import type { Failure, Outcome } from './action-steps';
import { auditRecordSchema } from './audit';

/** The calls by which an agent acts in a tab. The extension decides each one for itself. */

const asker = z.object({
  sessionId: z.string(),
  client: z.string(),
  reason: z.string(),
  /** When the caller must have its answer. A prompt ends before that. */
  deadline: z.number(),
});

const query = z.object({
  ref: z.object({ load: z.string(), node: z.number() }).optional(),
  selector: z.string().optional(),
  role: z.string().optional(),
  name: z.string().optional(),
  text: z.string().optional(),
});

/** An action's target and a drag's destination. Only the recording knows what a ref stands for. */
const queries = z.object({ target: query.optional(), destination: query.optional() });
const actions = z.array(actionSchema).min(1).max(MAX_ACTIONS);
const element = z.custom<PageElement>();
const stored = z.array(z.object({ name: z.string(), value: z.string() }));
/** `data` is base64. */
const picture = z.object({ mimeType: z.enum(['image/png', 'image/jpeg']), data: z.string() });

export type Picture = z.infer<typeof picture>;
export type Asker = z.infer<typeof asker>;
export type Queries = z.infer<typeof queries>;

/** A search that did not find exactly one element, as the `lookup` of a failure's details. */
export interface Lookup {
  query: PageQuery;
  count: number;
  elements: PageElement[];
}

export const tabCalls = {
  authorize: {
    params: asker.extend({ actions, queries: z.array(queries) }),
    result: z.object({ confirmToken: z.string(), expiresAt: z.number(), asked: z.boolean() }),
  },
  /** Holds the tab for a batch until the caller hangs up. It answers only to say why the batch must end. */
  'take-turn': {
    params: asker.extend({ turn: z.string(), actions, confirmToken: z.string().optional() }),
    result: z.never(),
  },
  /** Decides and performs the action at `index` of a turn. */
  act: {
    params: queries.extend({ turn: z.string(), index: z.number() }),
    result: z.object({
      /** What happens from this time on is its effect. */
      ts: z.number(),
      target: element.optional(),
      outcome: z.custom<Outcome>(),
      failure: z.custom<Failure>().optional(),
      picture: picture.optional(),
      /** For a `wait`, which the caller performs, and whose result it logs. */
      record: auditRecordSchema.optional(),
    }),
  },
  /** Answers once the page has loaded and is at rest, with what it did that no recording of it shows. */
  quiet: {
    params: z.object({ turn: z.string(), patient: z.boolean() }),
    result: z.object({
      sideEffects: z.record(z.string(), z.array(z.unknown())),
      /** A dialog is open, so the page can hand over nothing. */
      blocked: z.boolean().optional(),
      /** The tab has left the session's origin. A site that is off is named by its origin alone. */
      movedTo: z.object({ url: z.string(), sessionId: z.string().optional() }).optional(),
    }),
  },
  shows: {
    params: z.object({ turn: z.string(), target: query }),
    result: z.object({ shown: z.boolean().optional() }),
  },
  suggest: {
    params: asker.extend({ target: query.optional(), label: z.string().optional() }),
    result: z.object({ element: element.optional(), visible: z.boolean(), tabActive: z.boolean() }),
  },
  'lend-login': {
    params: asker.extend({ ownSteps: z.boolean().optional() }),
    result: z.object({
      loan: z.string(),
      origin: z.string(),
      cookies: z.array(
        z.object({
          name: z.string(),
          value: z.string(),
          domain: z.string(),
          path: z.string(),
          expires: z.number(),
          httpOnly: z.boolean(),
          secure: z.boolean(),
          sameSite: z.enum(['Strict', 'Lax', 'None']),
        }),
      ),
      localStorage: stored,
      sessionStorage: stored,
    }),
  },
  /** Fails once a loan has ended. */
  'check-loan': { params: z.object({ loan: z.string() }), result: z.object({}) },
  /** Decides an action of the headless session `sessionId`, which runs on a lent login. */
  'decide-on-loan': {
    params: asker.extend({
      loan: z.string(),
      action: actionSchema,
      pageUrl: z.string(),
      frameUrl: z.string(),
      element: element.optional(),
      texts: z.array(z.string()),
    }),
    result: z.object({ record: auditRecordSchema }),
  },
};
