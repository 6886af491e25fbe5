import { existsSync } from 'node:fs';
import { Unavailable } from '@peek/protocol/capture';
import { destructiveTermInUrl } from '@peek/protocol/destructive';
import { messageOf } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import type { FollowedLink, LinkOutcome } from '@peek/protocol/probes';
import { redactUrl } from '@peek/protocol/redact/url';
import { readPolicy } from '@peek/store/read-policy';
import type { APIRequestContext } from 'playwright-core';
import { confinement, REFUSED } from '../confinement';
import { harmOf } from '../crawl/link-rules';
import type { PageCapture } from './page-capture';
import type { SiteFiles } from './site-file';

const MAX_URLS = 300;
const AT_ONCE = 6;
const MAX_REDIRECTS = 10;
const TIMEOUT_MS = 8_000;
const HARMFUL: LinkOutcome = { untried: 'may log out or change something' };

/** The pages of one audit share their site files, and so what is known of their links. */
const outcomes = new WeakMap<SiteFiles, Map<string, Promise<LinkOutcome>>>();

interface Terms {
  request: APIRequestContext;
  destructiveTerms: readonly string[];
  /** Redirects that leave it are not followed. */
  origin?: string;
  deadline: number;
}

/** Asks for each link's URL once, with the page's login. */
export async function gatherLinks(
  capture: PageCapture,
  which: 'internal' | 'external',
): Promise<FollowedLink[]> {
  const { view, options } = capture;
  const { policy, fault } = readPolicy();
  if (!policy) throw new Unavailable(fault);
  const { destructiveTerms } = policy;
  const origin = webOrigin(view.url);
  const deadline = options.deadline - 1_000;
  const terms = {
    request: view.page.request,
    destructiveTerms,
    deadline,
    origin: which === 'internal' ? origin : undefined,
  };
  const known = outcomes.get(options.siteFiles) ?? new Map<string, Promise<LinkOutcome>>();
  outcomes.set(options.siteFiles, known);

  const links = (await capture.ask('gatherLinks'))
    .flat()
    .filter(({ url }) => webOrigin(url) || (!origin && !confinement() && url.startsWith('file:///')))
    .filter(({ url }) => (webOrigin(url) === origin) === (which === 'internal'));
  const bare = (url: string) => url.replace(/#.*/s, '');
  // An icon may lead to the same place as a link that says "Log out".
  const harmful = new Set(links.filter((link) => harmOf(link, destructiveTerms)).map(({ url }) => bare(url)));
  const queue = [...new Set(links.map(({ url }) => bare(url)))]
    .filter((url) => url !== bare(view.url) && !harmful.has(url) && !known.has(url))
    .slice(0, MAX_URLS);
  const work = async () => {
    for (
      let url = queue.shift();
      url && !options.signal.aborted && Date.now() < deadline;
      url = queue.shift()
    ) {
      if (!known.has(url)) known.set(url, follow(url, terms));
      await known.get(url);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const outcomeOf = async ({ url, strayFragment }: (typeof links)[number]): Promise<LinkOutcome> => {
    if (bare(url) === bare(view.url)) return strayFragment && !/#[!/]/.test(url) ? { strayFragment } : {};
    if (harmful.has(bare(url))) return HARMFUL;
    return known.get(bare(url)) ?? { untried: `came after the first ${MAX_URLS}, or after the time was up` };
  };
  return Promise.all(
    links.map(async (link) => ({
      element: link.element,
      url: redactUrl(link.url),
      ...(await outcomeOf(link)),
    })),
  );
}

async function follow(
  first: string,
  { request, destructiveTerms, origin, deadline }: Terms,
): Promise<LinkOutcome> {
  if (first.startsWith('file:'))
    return existsSync(new URL(first)) ? {} : { failure: 'there is no such file' };
  let url = first;
  const ask = async (method: string) => {
    const timeout = Math.max(1, Math.min(TIMEOUT_MS, deadline - Date.now()));
    // A dev server gives its app for any route, but only to a client that asks for HTML.
    const headers = { accept: 'text/html,*/*;q=0.8' };
    const response = await request.fetch(url, { method, headers, timeout, maxRedirects: 0 });
    await response.dispose();
    return { status: response.status(), location: response.headers().location };
  };
  try {
    for (let hops = 0; hops <= MAX_REDIRECTS; hops++) {
      // Servers refuse HEAD in many ways, 404 and hanging up among them.
      const head = await ask('HEAD').catch(() => undefined);
      const { status, location } = head && head.status < 400 ? head : await ask('GET');
      if (status < 300 || status >= 400 || !location) return { status };
      url = new URL(location, url).href;
      if (!webOrigin(url) || (origin && webOrigin(url) !== origin)) return { status };
      if (destructiveTermInUrl(url, destructiveTerms)) return HARMFUL;
    }
    return { failure: `it redirects more than ${MAX_REDIRECTS} times` };
  } catch (error) {
    const guarded = confinement()?.failureOf(url);
    if (guarded === REFUSED) return { untried: `were ${REFUSED}` };
    // Playwright's own message lists the request's headers.
    const code =
      guarded ?? /\bE(CONNREFUSED|NOTFOUND|CONNRESET)\b/.exec(messageOf(error).split('\n')[0] ?? '')?.[0];
    return code
      ? { failure: `no server answered (${code})` }
      : { untried: 'gave no answer that could be read in time' };
  }
}
