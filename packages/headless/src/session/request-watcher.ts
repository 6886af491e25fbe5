import type { EntryOf } from '@peek/protocol/entries';
import { redactBody } from '@peek/protocol/redact/body';
import { redactHeaders } from '@peek/protocol/redact/headers';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';
import type { Request } from 'playwright-core';
import { causeOfFailure } from '../confinement';
import type { AssetKeeper } from './asset-keeper';
import type { SessionStore } from './session-store';

type RequestEntry = EntryOf<'request'>;

const TYPES: RequestEntry['type'][] = [
  'document',
  'stylesheet',
  'script',
  'image',
  'font',
  'media',
  'fetch',
  'xhr',
  'eventsource',
  'ping',
];
const MAX_URL_CHARS = 8_192;
const MAX_FORM_CHARS = 32_000;

/** The browser's view of a page's requests. */
export class RequestWatcher {
  private readonly known = new WeakMap<Request, { key: string; ts: number }>();
  private count = 0;

  constructor(
    private readonly store: SessionStore,
    private readonly assets: AssetKeeper,
  ) {}

  /** Stores all that is known of a request by now. */
  note(request: Request, ended: boolean): void {
    if (!/^(https?|file):/.test(request.url())) return;
    const start = this.known.get(request) ?? { key: String(++this.count), ts: Date.now() };
    this.known.set(request, start);
    const response = request.existingResponse();
    const failure = causeOfFailure(request.url(), request.failure()?.errorText);
    const type = TYPES.find((each) => each === request.resourceType()) ?? 'other';
    const headers = response?.headers() ?? {};
    const redirected = response && response.status() >= 300 && response.status() < 400;
    // The page's recorder has the bodies of fetches, but never sees a form's.
    const form = type === 'document' ? request.postData() : null;
    this.store.add([
      {
        kind: 'request',
        seenBy: 'browser',
        ...start,
        type,
        method: request.method(),
        url: recordedUrl(request.url()),
        status: response?.status(),
        durationMs: ended ? Date.now() - start.ts : undefined,
        failure,
        aborted: failure === 'net::ERR_ABORTED' || undefined,
        redirectUrl:
          redirected && headers.location && URL.canParse(headers.location, request.url())
            ? recordedUrl(new URL(headers.location, request.url()).href)
            : undefined,
        requestHeaders: redactHeaders(request.headers()),
        responseHeaders: response ? redactHeaders(headers) : undefined,
        requestBody: form
          ? {
              text: redactBody(form.slice(0, MAX_FORM_CHARS), request.headers()['content-type']),
              size: form.length,
              truncated: form.length > MAX_FORM_CHARS || undefined,
            }
          : undefined,
      },
    ]);
    if (ended && response?.ok()) this.assets.offer(response, start.ts);
  }
}

function recordedUrl(url: string): string {
  return clip(redactUrl(url), MAX_URL_CHARS);
}
