import { redactHeaders } from '@peek/protocol/redact/headers';
import { LRUCache } from 'lru-cache';
import type { AssetKeeper } from '../assets/asset-keeper';
import type { Journal } from '../journal';
import type { TabSession } from '../tab-session';
import {
  describeRequest,
  headerRecord,
  type RequestEntry,
  type RequestEvent,
  recordedUrl,
  withoutFragment,
} from './describe-request';
import type { Hop, OpenHops } from './open-hops';
import type { RequestPlaces } from './request-places';

type Response = RequestEvent & { statusCode: number; responseHeaders?: chrome.webRequest.HttpHeader[] };

const MAX_REDIRECTING = 10_000;
/** These are stored when they begin, since they can stay open, or hang, for as long as the page lives. */
const STORED_AT_ONCE = new Set<RequestEntry['type']>(['document', 'fetch', 'websocket', 'media', 'ping']);

/** The browser's view of recorded pages' requests, of every resource type. */
export class RequestWatcher {
  /** The URLs that a request has been to, from one hop's end to the next one's beginning. */
  private readonly redirects = new LRUCache<string, string[]>({ max: MAX_REDIRECTING });
  private readonly waiting = new WeakMap<TabSession, Promise<void>>();

  constructor(
    private readonly places: RequestPlaces,
    private readonly journal: Journal,
    private readonly assets: AssetKeeper,
    private readonly hops: OpenHops,
    /** Resolves once the page has said what was typed so far. Nothing where no typing is being masked. */
    private readonly hearTyping: (session: TabSession) => Promise<unknown> | undefined,
  ) {}

  began(event: RequestEvent): void {
    const hop = this.hopOf(event);
    if (!hop) return;
    hop.timed = true;
    this.assets.browserAsked(withoutFragment(event.url), hop.entry.type);
    if (STORED_AT_ONCE.has(hop.entry.type)) this.store(hop);
  }

  sent(event: chrome.webRequest.OnSendHeadersDetails): void {
    const hop = this.hopOf(event);
    if (hop) hop.entry.requestHeaders = redactHeaders(headerRecord(event.requestHeaders));
  }

  answered(event: Response): void {
    const hop = this.withResponse(event);
    if (hop && STORED_AT_ONCE.has(hop.entry.type)) this.store(hop);
  }

  redirected(event: chrome.webRequest.OnBeforeRedirectDetails): void {
    const hop = this.withResponse(event);
    const earlier = hop?.redirectedFrom ?? this.redirects.get(event.requestId);
    if (hop) {
      hop.entry.redirectUrl = recordedUrl(event.redirectUrl);
      this.finish(hop, event);
    }
    if (earlier) this.redirects.set(event.requestId, [...earlier, withoutFragment(event.url)]);
  }

  completed(event: chrome.webRequest.OnCompletedDetails): void {
    const hop = this.withResponse(event);
    if (!hop) return;
    const { method, statusCode: status, fromCache } = event;
    const { ts, type } = hop.entry;
    this.assets.browserLoaded(hop.session, {
      url: withoutFragment(event.url),
      redirectedFrom: hop.redirectedFrom,
      ts,
      type,
      documentId: event.documentId,
      inFrame: event.frameId !== 0,
      repeatable: method === 'GET' && (type === 'document' || (status < 400 && status !== 204)),
      fromCache: fromCache || status === 304,
      headers: headerRecord(event.responseHeaders),
    });
    this.finish(hop, event);
  }

  failed(event: chrome.webRequest.OnErrorOccurredDetails): void {
    const hop = this.hopOf(event);
    if (!hop) return;
    // Chrome first asks its cache alone for a web font, and then makes the real request.
    if (event.error === 'net::ERR_CACHE_MISS' && hop.entry.type === 'font') {
      this.hops.close(hop);
      return;
    }
    hop.entry.failure = event.error;
    hop.entry.aborted = event.error === 'net::ERR_ABORTED' || undefined;
    this.finish(hop, event);
  }

  private hopOf(event: RequestEvent): Hop | undefined {
    const hop = this.hops.get(event.requestId) ?? this.newHop(event);
    if (hop) this.hops.keep(hop);
    return hop;
  }

  private newHop(event: RequestEvent): Hop | undefined {
    const place = this.places.of(event);
    if (!place) return undefined;
    const { requestId } = event;
    const redirectedFrom = this.redirects.get(requestId) ?? [];
    const entry = describeRequest(event, redirectedFrom.length);
    return { requestId, session: this.journal.sessionAt(place), entry, timed: false, redirectedFrom };
  }

  private withResponse(event: Response): Hop | undefined {
    const hop = this.hopOf(event);
    if (!hop) return undefined;
    hop.entry.status = event.statusCode;
    hop.entry.responseHeaders = redactHeaders(headerRecord(event.responseHeaders));
    return hop;
  }

  private finish(hop: Hop, event: RequestEvent): void {
    if (hop.timed) hop.entry.durationMs = Math.max(0, Math.round(event.timeStamp - hop.entry.ts));
    this.hops.close(hop);
    this.redirects.delete(event.requestId);
    this.store(hop);
  }

  private store({ session, entry }: Hop): void {
    const entries = [{ ...entry }];
    // The browser can tell of a search for a key before the page tells of the key.
    const waits = [this.waiting.get(session), this.hearTyping(session)].filter(Boolean);
    if (waits.length === 0) return void this.journal.append(session, entries);
    const stored = Promise.all(waits).then(() => {
      if (this.waiting.get(session) === stored) this.waiting.delete(session);
      this.journal.append(session, entries);
    });
    this.waiting.set(session, stored);
  }
}
