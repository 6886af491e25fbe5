import type { CallResult } from '@peek/protocol/extension-calls';
import type { Place } from '../tab-session';

const SAME_SITE = { strict: 'Strict', lax: 'Lax', unspecified: 'Lax', no_restriction: 'None' } as const;

/** The cookies that a tab sends to its own origin, on any path, each narrowed to that one host. */
export async function cookiesOf({ tabId, origin }: Place): Promise<CallResult<'lend-login'>['cookies']> {
  const { hostname } = new URL(origin);
  const stores = await chrome.cookies.getAllCookieStores();
  const storeId = stores.find(({ tabIds }) => tabIds.includes(tabId))?.id;
  const paths = new Set(
    (await chrome.cookies.getAll({ storeId })).flatMap(({ domain, path }) =>
      `.${hostname}`.endsWith(domain.replace(/^\.?/, '.')) ? path : [],
    ),
  );
  // Asked by URL, Chrome applies its own rules of host and scheme.
  const sent = await Promise.all(
    [...paths].map(async (path) =>
      (await chrome.cookies.getAll({ storeId, url: origin + path })).filter((cookie) => cookie.path === path),
    ),
  );
  return sent.flat().map(({ name, value, path, expirationDate = -1, httpOnly, secure, sameSite }) => ({
    name,
    value,
    domain: hostname,
    path,
    expires: expirationDate,
    httpOnly,
    secure,
    sameSite: SAME_SITE[sameSite],
  }));
}
