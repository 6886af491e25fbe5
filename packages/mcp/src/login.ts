import type { SessionOptions } from '@peek/headless/session/session';
import { readStorageState } from '@peek/headless/storage-state';
import { z } from 'zod';

export const loginArgs = { storageState: z.string().optional() };

export type LoginArgs = z.output<z.ZodObject<typeof loginArgs>>;

/** The options that open a headless session logged in as the arguments ask. */
export async function loginOf({ storageState }: LoginArgs): Promise<SessionOptions> {
  return storageState === undefined ? {} : { storageState: readStorageState(storageState) };
}
