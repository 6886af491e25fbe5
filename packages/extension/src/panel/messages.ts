import type { Problem } from '@peek/protocol/host-messages';
import { webOrigin } from '@peek/protocol/origins';
import { type Site, siteSchema } from '@peek/protocol/sites';
import { z } from 'zod';
import type { Counts } from '../worker/tab-session';

/** The worker answers each of the panel's messages with the `PanelState` for `tabId`. */

const tabId = z.number().optional();
const origin = z.string().refine((text) => webOrigin(text) === text);

export const panelToWorker = z.discriminatedUnion('type', [
  z.object({ type: z.literal('get-state'), tabId }),
  z.object({ type: z.literal('set-site'), tabId, origin, change: siteSchema.partial() }),
]);

export type PanelToWorker = z.infer<typeof panelToWorker>;

export interface PanelState {
  host: { version?: string; problem?: Problem; backlogBytes: number };
  /** Absent unless the tab shows an http or https page. */
  tab?: {
    id: number;
    origin: string;
    site: Site;
    recording: boolean;
    session?: { id: string; counts: Counts };
  };
}
