import { messageOf, PeekError } from '@peek/protocol/errors';
import { readJsonc } from '@peek/store/read-jsonc';
import { z } from 'zod';
import { agentReadablePath } from './local-file';

export const cookieSchema = z.looseObject({
  name: z.string(),
  value: z.string(),
  domain: z.string().min(1),
  path: z.string().default('/'),
  expires: z.number().default(-1),
  httpOnly: z.boolean().default(false),
  secure: z.boolean().default(false),
  sameSite: z.enum(['Strict', 'Lax', 'None']).default('Lax'),
});

const origin = z.looseObject({
  origin: z.url(),
  localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
});

export const stateSchema = z
  .object({ cookies: z.array(cookieSchema).optional(), origins: z.array(origin).optional() })
  .refine(({ cookies, origins }) => cookies ?? origins, 'it has neither "cookies" nor "origins"')
  .transform(({ cookies = [], origins = [] }) => ({ cookies, origins }));

export type StorageState = z.output<typeof stateSchema>;

/** Reads a Playwright state file. Its content is secret, so no failure quotes it. */
export function readStorageState(file: string): StorageState {
  const path = agentReadablePath(file);
  const refuse = (fault: string): PeekError =>
    new PeekError(
      'invalid_storage_state',
      `${path} is not a Playwright state file: ${fault}.`,
      'Give the path of a file saved by `context.storageState({ path })` or `playwright open --save-storage`.',
    );
  try {
    return readJsonc(path, stateSchema);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (!code) throw refuse(messageOf(error));
    throw refuse(code === 'ENOENT' ? 'it does not exist' : `it cannot be read (${code})`);
  }
}
