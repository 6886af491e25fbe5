import type { Entry } from '@peek/protocol/entries';
import { webOrigin } from '@peek/protocol/origins';
import { LRUCache } from 'lru-cache';
import type { RecordedDocument } from './recorded-document';

const MAX_KEPT = 500;

type Commit = chrome.webNavigation.WebNavigationTransitionCallbackDetails;

/** Who brought each top page about. To the page itself, a dev server's reload looks like the person's. */
export class LoadCauses {
  private readonly byPage = new LRUCache<string, boolean>({ max: MAX_KEPT });
  private readonly openers = new LRUCache<number, number>({ max: MAX_KEPT });

  opened({ tabId, sourceTabId }: chrome.webNavigation.WebNavigationSourceCallbackDetails): void {
    this.openers.set(tabId, sourceTabId);
  }

  /**
   * Chrome calls whatever a page starts a link or a form. If a click led to that, the session has the click; one that
   * leads to another origin has only the load.
   */
  committed({ documentId, url, transitionType, transitionQualifiers }: Commit, earlierOrigin?: string): void {
    const byPage =
      ['link', 'form_submit'].includes(transitionType) && !transitionQualifiers.includes('forward_back');
    this.byPage.set(documentId, byPage && webOrigin(url) === earlierOrigin);
  }

  mark({ documentId, tabId, top }: RecordedDocument, entries: Entry[]): void {
    for (const entry of entries) {
      if (entry.kind !== 'load') continue;
      if (entry.how !== 'attach') entry.unprompted ||= this.byPage.get(documentId);
      entry.tab = top ? tabId : undefined;
      entry.opener = top ? this.openers.get(tabId) : undefined;
    }
  }
}
