import type { CallResult } from '@peek/protocol/extension-calls';
import type { Place } from '../tab-session';

const SAME_SITE = { strict: 'Strict', lax: 'Lax', unspecified: 'Lax', no_restriction: 'None' } as const;

/** The cookies that a tab sends to its own origin, on any path, each narrowed to that one host. */
export async function cookiesOf({ tabId, origin }: Place): Promise<CallResult<'lend-login'>['cookies']> {
  const { hostname } = new URL(origin);
  const isUnder = (domain: string): boolean => `.${hostname}`.endsWith(domain.replace(/^\.?/, '.'));
  const stores = await chrome.cookies.getAllCookieStores();
  const storeId = stores.find(({ tabIds }) => tabIds.includes(tabId))?.id;
  // Chrome leaves partitioned cookies out unless it is given a key, and an empty one matches them all.
  const cookiesAt = async (url?: string) =>
    (await chrome.cookies.getAll({ storeId, url, partitionKey: {} })).filter(
      ({ partitionKey: key }) =>
        !key?.topLevelSite || (!key.hasCrossSiteAncestor && isUnder(new URL(key.topLevelSite).hostname)),
    );
  const paths = new Set((await cookiesAt()).flatMap(({ domain, path }) => (isUnder(domain) ? path : [])));
  // Asked by URL, Chrome applies its own rules of host and scheme.
  const sent = await Promise.all(
    [...paths].map(async (path) => (await cookiesAt(origin + path)).filter((cookie) => cookie.path === path)),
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
