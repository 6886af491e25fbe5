import { z } from 'zod';
import { MAX_TS } from './entries';

/**
 * A bundle is gzipped JSON Lines: this header, then one entry per line, then a trailer with the
 * SHA-256 of all the lines before it. It holds no file names, so importing one writes only to the database.
 */

export const BUNDLE_FORMAT = 'peek-bundle';
export const BUNDLE_VERSION = 2;

const ts = z.number().nonnegative().max(MAX_TS);

export const bundleHeaderSchema = z.object({
  format: z.literal(BUNDLE_FORMAT),
  version: z.number().int().positive(),
  /** The version of peek that wrote it. */
  peek: z.string(),
  session: z.object({
    id: z.string().regex(/^(?!latest$)[\w-]{1,100}$/),
    origin: z.string(),
    url: z.string(),
    title: z.string(),
    startedAt: ts,
    lastAt: ts,
    endedAt: ts.nullable(),
    /** Load keys, in the order of their numbers. */
    loads: z.array(z.string()),
    /** What a search finds it by. */
    phrases: z.array(z.string()),
  }),
});

export type BundleHeader = z.infer<typeof bundleHeaderSchema>;

export const bundleTrailerSchema = z.strictObject({ sha256: z.string() });
