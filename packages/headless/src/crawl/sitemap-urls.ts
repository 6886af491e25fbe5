import { gunzipSync } from 'node:zlib';
import { destructiveTermInUrl } from '@peek/protocol/destructive';
import { webOrigin } from '@peek/protocol/origins';
import type { LeftOut } from '@peek/protocol/report';
import { DomUtils, parseDocument } from 'htmlparser2';
import type { APIRequestContext } from 'playwright-core';
import robotsParser from 'robots-parser';
import type { Site } from './link-rules';

const MAX_SITEMAPS = 20;
const MAX_URLS = 10_000;
const MAX_BYTES = 20_000_000;
const MAX_REDIRECTS = 5;
const TIMEOUT_MS = 10_000;

/** The pages that a site's sitemaps list: those that robots.txt names, or else /sitemap.xml, and all that an index leads to. */
export async function sitemapUrls(
  request: APIRequestContext,
  site: Site,
  robotsTxt: string,
): Promise<{ urls: string[]; unread: LeftOut[] }> {
  const { origin } = site;
  const named = robotsParser(`${origin}/robots.txt`, robotsTxt).getSitemaps();
  const guess = named.length === 0 ? `${origin}/sitemap.xml` : undefined;
  const sitemaps = new Set(guess ? [guess] : onOrigin(named, origin));
  let urls: string[] = [];
  const unread: LeftOut[] = [];
  for (const [at, url] of numbered(sitemaps)) {
    const listing =
      at < MAX_SITEMAPS && urls.length < MAX_URLS
        ? await download(request, url, site)
            .then(parse)
            .catch(() => 'It could not be fetched or unpacked.')
        : 'There are too many sitemaps or URLs.';
    if (typeof listing === 'string') {
      if (url !== guess) unread.push({ url, reason: 'unreadable', detail: listing });
    } else {
      urls = urls.concat(onOrigin(listing.pages, origin));
      for (const sitemap of onOrigin(listing.sitemaps, origin)) sitemaps.add(sitemap);
    }
  }
  return { urls: urls.slice(0, MAX_URLS), unread };
}

/** Also gives what is added meanwhile. */
function* numbered<T>(items: Iterable<T>): Generator<[number, T]> {
  let at = 0;
  for (const item of items) yield [at++, item];
}

/** A dev server or a preview lists its pages at the production origin, and at no other. */
function onOrigin(addresses: string[], origin: string): string[] {
  const urls = addresses.flatMap((address) =>
    URL.canParse(address, origin) ? [new URL(address, origin)] : [],
  );
  const moved = new Set(urls.map((url) => url.origin)).size === 1;
  return urls
    .filter((url) => webOrigin(url.href) && (moved || url.origin === origin))
    .map(({ pathname, search, hash }) => origin + pathname + search + hash);
}

async function download(request: APIRequestContext, first: string, site: Site): Promise<string> {
  let url = first;
  for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
    if (webOrigin(url) !== site.origin || destructiveTermInUrl(url, site.destructiveTerms)) break;
    const response = await request.get(url, { timeout: TIMEOUT_MS, maxRedirects: 0 });
    const body = await response.body().finally(() => response.dispose());
    if (response.ok()) {
      const isGzip = body[0] === 0x1f && body[1] === 0x8b;
      return new TextDecoder().decode(
        isGzip ? gunzipSync(body, { maxOutputLength: MAX_BYTES }) : body.subarray(0, MAX_BYTES),
      );
    }
    const { location } = response.headers();
    if (!location) break;
    url = new URL(location, url).href;
  }
  throw new Error(`${first} is not served.`);
}

/** The sitemap protocol allows XML, or one URL a line. */
function parse(text: string): { pages: string[]; sitemaps: string[] } | string {
  if (/^\s*https?:/i.test(text)) return { pages: text.match(/https?:\S+/gi) ?? [], sitemaps: [] };
  const document = parseDocument(text, { xmlMode: true, lowerCaseTags: true });
  const named = (name: string, within: Parameters<typeof DomUtils.getElementsByTagName>[1], deep: boolean) =>
    DomUtils.getElementsByTagName((tag) => tag.replace(/^.*:/, '') === name, within, deep);
  const locations = (entry: string): string[] =>
    named(entry, document, true)
      .flatMap(({ children }) => named('loc', children, false))
      .map((location) => DomUtils.textContent(location).trim());
  const isSitemap = ['urlset', 'sitemapindex'].some(
    (root) => named(root, document.children, false).length > 0,
  );
  return isSitemap ? { pages: locations('url'), sitemaps: locations('sitemap') } : 'It is no sitemap.';
}
