import { targetSchema } from '@peek/protocol/entries';
import type { Problem } from '@peek/protocol/host-messages';
import { webOrigin } from '@peek/protocol/origins';
import type { Overview } from '@peek/protocol/overview';
import { type Site, type Sites, siteSchema } from '@peek/protocol/sites';
import { z } from 'zod';
import type { Counts } from '../worker/tab-session';

export const MAX_NOTE_CHARS = 2_000;

const origin = z.string().refine((text) => webOrigin(text) === text);
const place = z.object({ tabId: z.number(), origin });
const mark = z.object({
  sessionId: z.string(),
  ts: z.number().int().nonnegative(),
  note: z.string().max(MAX_NOTE_CHARS),
  load: z.string().min(1).max(64).optional(),
  target: targetSchema.optional(),
  provenance: z.string().optional(),
});

export const panelToWorker = z.discriminatedUnion('type', [
  z.object({ type: z.literal('get-state'), tabId: z.number().optional() }),
  z.object({ type: z.literal('get-overview'), origin: origin.optional(), sessionId: z.string().optional() }),
  z.object({ type: z.literal('set-site'), origin, change: siteSchema.partial() }),
  z.object({ type: z.literal('delete-site'), origin }),
  z.object({ type: z.literal('start-mark'), place }),
  z.object({ type: z.literal('inject-picker'), place }),
  z.object({ type: z.literal('save-mark'), mark }),
]);

export type PanelToWorker = z.infer<typeof panelToWorker>;
export type Mark = z.infer<typeof mark>;
export type MarkStart = Pick<Mark, 'sessionId' | 'ts'>;

/** The worker's answer to each message that has one. */
export interface Answers {
  'get-state': PanelState;
  'get-overview': Overview;
  'start-mark': MarkStart;
}

export interface PanelTab {
  id: number;
  origin: string;
  site: Site;
  /** By `policy.json`. */
  blocked: boolean;
  recording: boolean;
  session?: { id: string; counts: Counts };
}

export interface PanelState {
  host: { version?: string; problem?: Problem; backlogBytes: number };
  /** The sites that are on. */
  sites: Sites;
  /** Absent unless the tab shows an http or https page. */
  tab?: PanelTab;
}
