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
  /** The app for whose sake it started off. */
  secretApp: z.string().optional(),
});

export type Site = z.infer<typeof siteSchema>;
export type Level = Site['level'] | 4;
/** The user's choices, by origin. */
export type Sites = Record<string, Site>;

/** Vault's port, which little else uses. Its API can be opened with no page that would give it away. */
export const STARTING_SITES: Sites = Object.fromEntries(
  ['http', 'https'].flatMap((scheme) =>
    ['localhost', '127.0.0.1', '[::1]'].map((host) => [
      `${scheme}://${host}:8200`,
      { level: 0, maskTyping: false, secretApp: 'Vault' },
    ]),
  ),
);

export function siteOf(sites: Sites, origin: string): Site {
  return sites[origin] ?? STARTING_SITES[origin] ?? { level: isLoopback(origin) ? 1 : 0, maskTyping: false };
}
