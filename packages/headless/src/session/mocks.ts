import { setTimeout as pause } from 'node:timers/promises';
import { matchesUrl } from '@peek/protocol/url-pattern';
import type { Page, Request, Route } from 'playwright-core';

export interface Mock {
  pattern: string;
  method?: string;
  status?: number;
  /** Text as it is; anything else as JSON. */
  body?: unknown;
  contentType?: string;
  delayMs?: number;
}

/** Canned replies for one page, the popups that it opens and its service workers. */
export class Mocks {
  private active: (Mock & { hits: number })[] = [];
  private readonly handler = (route: Route): Promise<void> => this.answer(route).catch(() => {});

  constructor(private readonly page: Page) {}

  /** Replaces them all. Routing turns the browser's cache off, so it lasts only while there are mocks. */
  async set(mocks: Mock[]): Promise<void> {
    const routed = this.active.length > 0;
    this.active = mocks.map((mock) => ({ ...mock, hits: 0 }));
    if (!routed && mocks.length > 0) await this.page.context().route('**', this.handler);
    if (routed && mocks.length === 0) await this.page.context().unroute('**', this.handler);
  }

  list() {
    return this.active.map(({ body: _body, status = 200, ...mock }) => ({ ...mock, status }));
  }

  private async covers(request: Request): Promise<boolean> {
    let page: Page | null;
    try {
      page = request.frame().page();
    } catch {
      // A service worker's request has no frame, nor has a popup's first one.
      return !this.page.isClosed();
    }
    while (page && page !== this.page) page = await page.opener();
    return page !== null;
  }

  private async answer(route: Route): Promise<void> {
    const request = route.request();
    const mock = this.active.find(
      ({ pattern, method = request.method() }) =>
        matchesUrl(pattern, request.url()) && method.toUpperCase() === request.method(),
    );
    if (!mock || !(await this.covers(request))) return route.fallback();
    mock.hits++;
    const { status = 200, body = '', delayMs } = mock;
    const text = typeof body === 'string' ? body : JSON.stringify(body);
    if (delayMs) await pause(delayMs, undefined, { ref: false });
    await route.fulfill({ status, body: text, contentType: mock.contentType ?? contentTypeOf(text) });
  }
}

function contentTypeOf(text: string): string {
  if (/^\s*[[{]/.test(text)) return 'application/json';
  return `text/${/^\s*</.test(text) ? 'html' : 'plain'}; charset=utf-8`;
}
