import { webOrigin } from '@peek/protocol/origins';
import { isViewerUrl } from '@peek/protocol/viewer-path';
import type { SiteSettings } from '../site-settings';
import type { Place } from '../tab-session';
import type { RequestEvent } from './describe-request';

/** Decides whose request each one is. The extension hears of all requests, and keeps those of recorded pages. */
export class RequestPlaces {
  private readonly topOrigins = new Map<number, string>();
  /** Where each tab's last navigation was going. */
  private readonly destinations = new Map<number, string | undefined>();

  constructor(private readonly settings: SiteSettings) {}

  async load(): Promise<void> {
    for (const { id, url } of await chrome.tabs.query({})) if (id !== undefined) this.setTop(id, url);
  }

  topOf(tabId: number): string | undefined {
    return this.topOrigins.get(tabId);
  }

  setTop(tabId: number, url: string | undefined): void {
    const origin = webOrigin(url);
    if (origin) this.topOrigins.set(tabId, origin);
    else this.topOrigins.delete(tabId);
    this.destinations.delete(tabId);
  }

  of(event: RequestEvent): Place | undefined {
    const { tabId, frameId, parentFrameId, type, url, initiator, documentLifecycle } = event;
    if (tabId < 0 || documentLifecycle === 'prerender' || isViewerUrl(url)) return undefined;
    const requester = webOrigin(type === 'main_frame' ? url : initiator);
    if (type === 'main_frame') this.destinations.set(tabId, requester);
    // Chrome gives the frame id 0 only to the page that shows, and a new one may ask for files before it does.
    const isTop = frameId === 0 || (parentFrameId === -1 && requester === this.destinations.get(tabId));
    const origin = isTop ? requester : this.topOrigins.get(tabId);
    return this.settings.records(requester) && this.settings.records(origin) ? { tabId, origin } : undefined;
  }
}
