import { webOrigin } from '@peek/protocol/origins';
import type { BrowserContext } from 'playwright-core';
import { z } from 'zod';
import type { HeadlessSession } from '../session/session';
import { readState } from '../state/page-state';
import { stateSchema } from '../storage-state';

export const loginStateSchema = z.object({
  storageState: stateSchema,
  /** Of the login's own origin. Playwright's state leaves it out, and many apps keep their token there. */
  sessionStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
});

/** All that a browser holds of a login. */
export type LoginState = z.output<typeof loginStateSchema>;

export async function captureLogin(
  { context, page }: Pick<HeadlessSession, 'context' | 'page'>,
  origin: string,
): Promise<LoginState> {
  const own = webOrigin(page.url()) === origin ? (await readState(page)).sessionStorage : [];
  return loginStateSchema.parse({
    storageState: await context.storageState({ indexedDB: true }),
    sessionStorage: own.map(([name, value]) => ({ name, value })),
  });
}

/** Fills the session storage of the next page of `origin` before its first script. Later pages see what the app made of it. */
export async function seedSessionStorage(
  context: BrowserContext,
  origin: string,
  { sessionStorage: items }: LoginState,
): Promise<void> {
  if (items.length === 0) return;
  const script = await context.addInitScript(
    ([own, seeds]) => {
      if (location.origin === own) for (const { name, value } of seeds) sessionStorage.setItem(name, value);
    },
    [origin, items] as const,
  );
  context.on('framenavigated', async function stop(frame) {
    if (webOrigin(frame.url()) !== origin) return;
    context.off('framenavigated', stop);
    await frame
      .waitForLoadState('domcontentloaded')
      .then(() => script.dispose())
      .catch(() => {});
  });
}

/** Whether it consists of cookies whose time is up, which a public page would not show. */
export function hasLapsed({ storageState: { cookies, origins }, sessionStorage }: LoginState): boolean {
  const now = Date.now() / 1000;
  const onlyCookies = cookies.length > 0 && origins.length === 0 && sessionStorage.length === 0;
  return onlyCookies && cookies.every(({ expires }) => expires >= 0 && expires < now);
}
