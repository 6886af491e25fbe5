import { z } from 'zod';
import { MAX_STATE_CHARS, MAX_STATE_ITEMS } from './recorder-limits';

const name = z.string().max(1_000);
const keyPath = z.union([name, z.array(name).max(20)]);

/** An item of web storage, or a record with its key and value as JSON. A value that is only the mask was not kept. */
const item = z.object({ name, value: z.string().max(2 * MAX_STATE_CHARS) });
const items = z.array(item).max(MAX_STATE_ITEMS);

const objectStore = z.object({
  name,
  keyPath: keyPath.nullable(),
  autoIncrement: z.boolean(),
  indexes: z.array(z.object({ name, keyPath, unique: z.boolean(), multiEntry: z.boolean() })).max(100),
  records: items,
});

/** What a page had stored in the browser. */
export const storedStateSchema = z.object({
  localStorage: items.optional(),
  sessionStorage: items.optional(),
  /** `history.state` as JSON, which outlasts a reload. */
  history: item.shape.value.optional(),
  databases: z
    .array(z.object({ name, version: z.number().int().positive(), stores: z.array(objectStore).max(200) }))
    .max(100)
    .optional(),
  /** Something was too large, or binary, and is left out. */
  cut: z.boolean().optional(),
});

export type StoredState = z.infer<typeof storedStateSchema>;
export type StoredItem = z.infer<typeof item>;

/** The browser's settings that a page can see. */
export const environmentSchema = z.object({
  timeZone: z.string().max(100),
  locale: z.string().max(100),
  userAgent: z.string().max(1_000),
  pixelRatio: z.number().positive().max(20),
  touch: z.boolean(),
  reducedMotion: z.boolean(),
  forcedColors: z.boolean(),
  moreContrast: z.boolean(),
});

export type PageEnvironment = z.infer<typeof environmentSchema>;
