import { z } from 'zod';
import { isLoopback } from './origins';

export const LEVEL_LABELS = [
  'Off',
  'Read-only',
  'Suggest-only',
  'Act with confirm',
  'YOLO this session',
] as const;

export const siteSchema = z.object({
  /** Level 4 is not a site's: it is granted to one tab, for a time. */
  level: z.literal([0, 1, 2, 3]),
  maskTyping: z.boolean(),
  /** Its tabs are not recorded for now. Unlike at level 0, its recordings stay open to agents. */
  paused: z.boolean().optional(),
});

export type Site = z.infer<typeof siteSchema>;
export type Level = Site['level'] | 4;
/** The user's choices, by origin. */
export type Sites = Record<string, Site>;

export function siteOf(sites: Sites, origin: string): Site {
  return sites[origin] ?? { level: isLoopback(origin) ? 1 : 0, maskTyping: false };
}
