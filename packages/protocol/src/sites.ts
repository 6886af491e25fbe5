import { z } from 'zod';
import { isLoopback } from './origins';

export const siteSchema = z.object({
  /** 0 is off, and 1 records and lets agents read. Higher levels let them do more. */
  level: z.literal([0, 1, 2, 3, 4]),
  maskTyping: z.boolean(),
});

export type Site = z.infer<typeof siteSchema>;
export type Level = Site['level'];
/** The user's choices, by origin. */
export type Sites = Record<string, Site>;

export function siteOf(sites: Sites, origin: string): Site {
  return sites[origin] ?? { level: isLoopback(origin) ? 1 : 0, maskTyping: false };
}
