import type { Area } from '@peek/injected/bundles/storage';
import { messageOf, PeekError } from '@peek/protocol/errors';
import type { Cookie, Page } from 'playwright-core';
import { pageBundle } from '../page-bundle';

type StorageApi = typeof import('@peek/injected/bundles/storage');

/** Every cookie of the context, and the storage of the page's own origin. Nothing in it is masked. */
export interface PageState extends Record<Area, [string, string][]> {
  url: string;
  cookies: Cookie[];
}

export interface StateChange extends Partial<Record<Area, Record<string, unknown>>> {
  /** One with no value is removed. */
  cookies?: (Partial<Cookie> & { name: string; url?: string })[];
}

export const AREAS: Area[] = ['localStorage', 'sessionStorage'];

export async function readState(page: Page): Promise<PageState> {
  const api = await pageBundle<StorageApi>(page, 'storage');
  // A blank page or an error page has no storage.
  const read = (area: Area) =>
    api.evaluate((storage, name) => storage.readStorage(name), area).catch(() => []);
  const [cookies, localStorage, sessionStorage] = await Promise.all([
    page.context().cookies(),
    read('localStorage'),
    read('sessionStorage'),
  ]);
  return { url: page.url(), cookies, localStorage, sessionStorage };
}

export async function writeState(page: Page, change: StateChange): Promise<void> {
  const context = page.context();
  for (const { name, value, url = page.url(), domain, path, ...flags } of change.cookies ?? []) {
    if (value === undefined) await context.clearCookies({ name, domain, path });
    else
      await context
        .addCookies([{ name, value, domain: domain ?? new URL(url).hostname, path: path ?? '/', ...flags }])
        .catch(() => {
          throw new PeekError(
            'invalid_argument',
            `The browser refused the cookie "${name}".`,
            'A cookie needs a domain or an open http page, and a value with no semicolon or line break.',
          );
        });
  }
  for (const area of AREAS) {
    const items = Object.entries(change[area] ?? {}).map(([name, value]): [string, string | null] => [
      name,
      typeof value === 'string' || value === null ? value : JSON.stringify(value),
    ]);
    if (items.length > 0) await writeArea(page, area, items, false);
  }
}

export async function clearState(page: Page): Promise<void> {
  await page.context().setStorageState({ cookies: [], origins: [] });
  if (page.url() !== 'about:blank') await writeArea(page, 'sessionStorage', [], true);
}

export async function writeArea(
  page: Page,
  area: Area,
  items: [string, string | null][],
  replace: boolean,
): Promise<void> {
  const api = await pageBundle<StorageApi>(page, 'storage');
  await api
    .evaluate((storage, args) => storage.writeStorage(...args), [area, items, replace] as const)
    .catch((error: unknown) => {
      const full = messageOf(error).includes('Quota');
      throw new PeekError(
        'no_storage',
        full ? `${area} is full.` : `This page has no ${area}.`,
        full ? 'Store less.' : 'Navigate to a page of the site first.',
      );
    });
}
