import type { Concern, GateRequest, Granted } from '@peek/protocol/gate';
import { webOrigin } from '@peek/protocol/origins';
import { z } from 'zod';

/** What a panel and the worker say to each other about consent, over a port of this name. */
export const CONSENT_PORT = 'consent';

const origin = z.string().refine((text) => webOrigin(text) === text);
const answer = z.enum(['once', 'always', 'deny']);

export const consentToWorker = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set-level'), tabId: z.number(), origin, level: z.literal([0, 1, 2, 3, 4]) }),
  z.object({ type: z.literal('answer'), id: z.string(), answer }),
  z.object({ type: z.literal('revoke'), origin, action: z.string() }),
  z.object({ type: z.literal('stop') }),
]);

export type ConsentToWorker = z.infer<typeof consentToWorker>;
export type Answer = z.infer<typeof answer>;

export interface PromptStep {
  type: GateRequest['type'];
  target?: string;
  value?: string;
  /** The button that a key would press. */
  presses?: string;
  /** The text of the target's row. */
  row?: string;
  forced?: boolean;
  /** Set where the target is in a frame of another origin. */
  frameOrigin?: string;
  /** The target is not on the page yet. */
  unseen?: boolean;
  concern?: Concern;
  term?: string;
}

/** A type of action that an agent may do on a site without asking. */
export interface Allowance {
  origin: string;
  action: string;
}

export interface Prompt {
  id: string;
  /** A `task` is a step that the agent hands to the user. */
  kind: 'actions' | 'task' | 'login';
  client: string;
  reason: string;
  tabId: number;
  origin: string;
  steps: PromptStep[];
  /** It is asked again, since the target is no longer the one that was approved. */
  changed?: boolean;
  onLoan?: boolean;
  /** What "Always for this site" would remember. It is offered only if there is something. */
  always?: Allowance[];
  until: number;
}

/** Sent whenever any of it changes. */
export interface ConsentState {
  granted: Granted;
  prompts: Prompt[];
  acting: { client: string; origin: string }[];
  /** The origins whose login is lent. */
  lent: string[];
  /** The origins that are off, but whose recordings the host has not closed yet. */
  closing: string[];
}
