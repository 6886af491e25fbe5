import { AWAITED_TYPES, isOutage, POLL_MS, REQUEST_TIMEOUT_MS } from '@peek/analysis/steps/network-rules';
import type { Backend } from '@peek/analysis/steps/plan';
import type { Page, Request } from 'playwright-core';
import { within } from '../within';
import { until } from './perform-step';

export interface Outage {
  request: string;
  status: number | 'failed';
}

/** A rerun's requests: which are open, and which met an outage. The generated test's counterpart is `requestTrackerCode`. */
export class Traffic {
  private readonly open = new Set<Request>();
  private readonly failing = new Map<string, Outage>();

  constructor(
    private readonly page: Page,
    private readonly backend: Backend,
  ) {
    page.on('request', (request) => void this.follow(request));
  }

  get outages(): Outage[] {
    return [...this.failing.values()];
  }

  get busy(): boolean {
    return this.open.size > 0;
  }

  /** Waits until `ms` have passed with no request open, or until `isOver`. */
  async settle(ms: number, isOver: () => Promise<boolean>): Promise<void> {
    let quiet = 0;
    await until(
      async () => {
        // Time in which a busy page runs nothing does not count.
        await within(
          REQUEST_TIMEOUT_MS,
          this.page.evaluate(() => 0),
        );
        return (await isOver()) || (!this.busy && quiet++ * POLL_MS >= ms);
      },
      2 * ms + REQUEST_TIMEOUT_MS,
    );
  }

  private async follow(request: Request): Promise<void> {
    const { hosts, knownOutages, endless } = this.backend;
    const type = request.resourceType();
    const { host, pathname } = new URL(request.url());
    if (!AWAITED_TYPES.includes(type) || endless.includes(pathname)) return;
    // Chromium does not always report the end of a request whose page was left.
    if (request.isNavigationRequest() && request.frame() === this.page.mainFrame()) this.open.clear();
    this.open.add(request);
    const status = (await request.response().catch(() => null))?.status() ?? 'failed';
    this.open.delete(request);

    if (!hosts.includes(host) || request.failure()?.errorText === 'net::ERR_ABORTED') return;
    if (status !== 'failed' && !isOutage(type, status)) this.failing.delete(pathname);
    else if (!knownOutages.includes(`${status} ${pathname}`))
      this.failing.set(pathname, { request: `${request.method()} ${host}${pathname}`, status });
  }
}
