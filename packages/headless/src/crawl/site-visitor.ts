import type { PageFacts } from '@peek/injected/page-facts';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { pageKey } from '@peek/protocol/page-key';
import { redactUrl } from '@peek/protocol/redact/url';
import type { LeftOut } from '@peek/protocol/report';
import { clip } from '@peek/protocol/text';
import type { BrowserContext, Cookie } from 'playwright-core';
import { lostItsBrowser } from '../browser';
import { type SiteFiles, siteFile } from '../capture/site-file';
import { metLoginWall } from '../login/login-wall';
import { pageBundle } from '../page-bundle';
import { HeadlessSession, type SessionOptions } from '../session/session';
import type { Arrival, Visit } from './crawl';
import { guardNavigation, type Passage } from './guard-navigation';
import { type Refusal, refusalOf, type Site, withoutJump } from './link-rules';
import { sitemapUrls } from './sitemap-urls';

const PAGE_LIMIT_MS = 120_000;
/** The page may be what kills them. */
const MAX_BROWSERS_PER_PAGE = 3;

export interface VisitedPage<Inspection> extends Partial<Omit<PageFacts, 'links'>> {
  url: string;
  status?: number;
  failure?: string;
  inspection?: Inspection;
}

export interface VisitorOptions<Inspection> extends Pick<Site, 'destructiveTerms'> {
  login: {
    options(): Promise<SessionOptions>;
    goto(session: HeadlessSession, url: string): Promise<void>;
  };
  viewport?: SessionOptions['viewport'];
  siteFiles: SiteFiles;
  signal: AbortSignal;
  inspect?(session: HeadlessSession): Promise<Inspection>;
}

export interface Start<Inspection> {
  origin: string;
  first: Arrival<VisitedPage<Inspection>>;
  seeds: string[];
  leftOut: LeftOut[];
}

/** Opens each page of a site in a context of its own, so that its memory and its crash go with it. */
export class SiteVisitor<Inspection> {
  private home = '';
  private hasLogin = false;
  /** What the first page was given, as for a preview's access link. */
  private cookies: Cookie[] = [];

  constructor(private readonly options: VisitorOptions<Inspection>) {}

  /** The first page tells the origin, and any failure to open it is the crawl's. */
  start(url: string): Promise<Start<Inspection>> {
    return this.withSession(async (session) => {
      const passage = await this.enter(session, url);
      const landed = session.page.url();
      const walled = pageKey(landed) !== pageKey(url) && (await metLoginWall(session, url));
      this.home = withoutJump(landed);
      this.cookies = await session.context.cookies();
      const robots = await siteFile(await session.view(), 'robots.txt', this.options.siteFiles).catch(
        () => {},
      );
      const { urls, unread } = await sitemapUrls(session.page.request, this.site, robots?.text ?? '');
      const first = await this.read(session, this.home, passage).catch((error: unknown) =>
        this.failed(session, this.home, error),
      );
      const leftOut: LeftOut[] = walled ? [{ url, reason: 'login' }, ...unread] : unread;
      return { origin: this.site.origin, first, seeds: urls, leftOut };
    });
  }

  async visit(url: string, isCounted: (url: string) => boolean): Promise<Visit<VisitedPage<Inspection>>> {
    const visit = await this.withSession((session) =>
      this.follow(session, url, isCounted).catch((error: unknown) => this.failed(session, url, error)),
    );
    // One page may be for other users, or send everyone elsewhere. The login has expired if the first page says so too.
    if (this.hasLogin && 'refusal' in visit && ['login', 'external'].includes(visit.refusal.reason))
      await this.withSession((session) => this.enter(session, this.home));
    return visit;
  }

  private get site(): Site {
    return { origin: new URL(this.home).origin, destructiveTerms: this.options.destructiveTerms };
  }

  private async enter(session: HeadlessSession, url: string): Promise<Passage> {
    const { login, destructiveTerms } = this.options;
    // A single sign-on passes through other origins, and the URL that was given is opened whatever its words.
    const passage = await guardNavigation(session.page, (next) => {
      const refusal = refusalOf({ url: next, texts: [] }, { origin: new URL(next).origin, destructiveTerms });
      return webOrigin(next) === webOrigin(url) && pageKey(next) !== pageKey(url.replace(/#.*/s, ''))
        ? refusal
        : undefined;
    });
    await login.goto(session, url).catch((error: unknown) => {
      if (!passage.refusal) throw error;
    });
    if (passage.refusal) throw noStart('is a file, or leads to one or to a destructive address', passage.url);
    if (this.hasLogin && (await metLoginWall(session, url)))
      throw new PeekError(
        'login_expired',
        'The login has expired or is not accepted: the page asks to log in.',
        'Log in again and save a fresh storageState, or renew the login with manage_project.',
        { url: redactUrl(url) },
      );
    const host = (address: string): string => new URL(address).hostname.replace(/^www\./, '');
    if (host(session.page.url()) !== host(url)) throw noStart('leads to another site', session.page.url());
    return passage;
  }

  private async follow(
    session: HeadlessSession,
    url: string,
    isCounted: (url: string) => boolean,
  ): Promise<Visit<VisitedPage<Inspection>>> {
    const { page } = session;
    const passage = await guardNavigation(page, (next) => refusalOf({ url: next, texts: [] }, this.site));
    const base = withoutJump(url);
    try {
      await this.options.login.goto(session, base);
    } catch (error) {
      if (error instanceof PeekError && error.code === 'login_expired')
        return { refusal: { reason: 'login' } };
      if (!passage.refusal && (passage.status ?? 0) < 400) throw error;
    }
    const redirect = passage.url !== url.replace(/#.*/s, '') ? passage.url : undefined;
    if (passage.refusal) return { refusal: { detail: redirect, ...passage.refusal } };
    let landed = withoutJump(webOrigin(page.url()) ? page.url() : (passage.url ?? url));
    const refusal = await this.wall(session, base, landed, passage);
    if (refusal) return { refusal };
    if (base !== url) {
      // Only showing something else makes a bare fragment a route.
      const shown = () => page.locator('body').innerText();
      const before = await shown();
      await session.goto(url);
      if (before === (await shown())) return { refusal: { reason: 'duplicate', detail: landed } };
      landed = page.url();
    }
    if (isCounted(landed)) return { refusal: { reason: 'duplicate', detail: landed } };
    return this.read(session, landed, passage);
  }

  private async wall(
    session: HeadlessSession,
    asked: string,
    landed: string,
    { status = 0 }: Passage,
  ): Promise<Refusal | undefined> {
    // A public page may have a login form in its header.
    const suspect = status < 400 && (this.hasLogin || pageKey(asked) !== pageKey(landed));
    return status === 401 || (suspect && (await metLoginWall(session, asked)))
      ? { reason: 'login' }
      : undefined;
  }

  private async read(
    session: HeadlessSession,
    url: string,
    { status }: Passage,
  ): Promise<Arrival<VisitedPage<Inspection>>> {
    if (status !== undefined && status >= 400)
      return { url, links: [], page: { url, status, failure: `The server answered ${status}.` } };
    const api = await pageBundle<typeof import('@peek/injected/bundles/crawl')>(session.page, 'crawl');
    const { links, ...facts }: PageFacts = JSON.parse(
      await api.evaluate((page) => JSON.stringify(page.readPageFacts())),
    );
    try {
      const inspection = await this.options.inspect?.(session);
      session.assertRunning();
      return { url, links, page: { url, status, ...facts, inspection } };
    } catch (error) {
      return { ...(await this.failed(session, url, error)), links };
    }
  }

  /** What is the page's own fault costs that page. Anything else is thrown on. */
  private async failed(
    session: HeadlessSession,
    url: string,
    error: unknown,
  ): Promise<Arrival<VisitedPage<Inspection>>> {
    this.options.signal.throwIfAborted();
    await session.inquest;
    if (session.running && error instanceof PeekError && error.code !== 'navigation_failed') throw error;
    const failure =
      session.ending === 'expired'
        ? `It did not respond within ${PAGE_LIMIT_MS / 1_000} s.`
        : session.ending
          ? `The page ${session.ending}.`
          : clip(messageOf(error).replace(/\n.*/s, '').replace(url, 'It'), 200);
    return { url, links: [], page: { url, failure } };
  }

  /** A page whose remote browser was lost meanwhile is not at fault, and is opened again on another. */
  private async withSession<T>(use: (session: HeadlessSession) => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      let context: BrowserContext | undefined;
      const outcome = this.inSession((session) => {
        context = session.context;
        return use(session);
      });
      await outcome.catch(() => {});
      if (attempt === MAX_BROWSERS_PER_PAGE || !context || !(await lostItsBrowser(context))) return outcome;
      // A fetch that was cut off says nothing of the site.
      this.options.siteFiles.clear();
    }
  }

  private async inSession<T>(use: (session: HeadlessSession) => Promise<T>): Promise<T> {
    const { login, viewport, signal } = this.options;
    signal.throwIfAborted();
    const options = await login.options();
    const state = typeof options.storageState === 'object' ? options.storageState : undefined;
    this.hasLogin = Boolean(options.httpCredentials || state?.cookies.length || state?.origins.length);
    const session = await HeadlessSession.open({ ...options, viewport });
    const stop = (): void => void session.close();
    const limit = setTimeout(() => void session.close('expired'), PAGE_LIMIT_MS);
    signal.addEventListener('abort', stop);
    try {
      signal.throwIfAborted();
      const own = new Set(state?.cookies.map(({ name }) => name));
      await session.context.addCookies(this.cookies.filter(({ name }) => !own.has(name)));
      return await use(session);
    } finally {
      clearTimeout(limit);
      signal.removeEventListener('abort', stop);
      await session.close();
    }
  }
}

function noStart(why: string, url = ''): PeekError {
  return new PeekError(
    'not_a_site',
    `The URL ${why}, so there is no page to start from.`,
    'Give the URL of a page of the site itself, with a login if it needs one.',
    { leadsTo: redactUrl(url) },
  );
}
