import { webOrigin } from '@peek/protocol/origins';
import type { Documents } from './documents';
import type { Journal } from './journal';
import type { SiteSettings } from './site-settings';
import type { Place } from './tab-session';

/** Chrome hands over the events that it held for a worker in no order, a page's port among them. */
const LATE_PORT_MS = 1_000;

type Commit = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

/** Finds the pages that came and went while no worker ran. Nothing says whose their parked packets are. */
export class MissedPages {
  private listeningSince = Infinity;
  /** Each tab's present page, if it began before this worker did. */
  private readonly early = new Map<number, Place & { documentId: string; ts: number }>();

  constructor(
    private readonly documents: Documents,
    private readonly journal: Journal,
    private readonly settings: SiteSettings,
  ) {}

  /** Call it once ports are being answered. */
  start(): void {
    this.listeningSince = Date.now();
  }

  committed({ tabId, documentId, url, timeStamp }: Commit): void {
    const ts = Math.floor(timeStamp);
    this.left(tabId, ts);
    const origin = webOrigin(url);
    if (ts < this.listeningSince && this.settings.records(origin))
      this.early.set(tabId, { tabId, origin, documentId, ts });
  }

  left(tabId: number, to: number): void {
    const page = this.early.get(tabId);
    if (!page) return;
    this.early.delete(tabId);
    setTimeout(() => {
      if (this.documents.heardFrom(page.documentId) || !this.settings.isOn(page.origin)) return;
      const reason = "a page came and went while the extension's worker was stopped";
      this.journal.append(this.journal.sessionAt(page), [
        { kind: 'gap', ts: page.ts, to, missing: 'all', reason },
      ]);
    }, LATE_PORT_MS);
  }
}
