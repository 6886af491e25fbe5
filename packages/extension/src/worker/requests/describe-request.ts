import type { EntryOf } from '@peek/protocol/entries';
import { redactUrl } from '@peek/protocol/redact/url';
import { clip } from '@peek/protocol/text';

/** What every webRequest event tells. */
export type RequestEvent = Omit<chrome.webRequest.OnBeforeRequestDetails, 'requestBody'>;
export type RequestEntry = EntryOf<'request'>;

const MAX_URL_CHARS = 8_192;
const MAX_METHOD_CHARS = 1_000;

const TYPES: Record<string, RequestEntry['type']> = {
  main_frame: 'document',
  sub_frame: 'document',
  stylesheet: 'stylesheet',
  script: 'script',
  image: 'image',
  font: 'font',
  media: 'media',
  // Chrome does not tell fetch, XHR and event streams apart. The page's view of the request does.
  xmlhttprequest: 'fetch',
  websocket: 'websocket',
  ping: 'ping',
};

export function describeRequest(event: RequestEvent, hop: number): RequestEntry {
  const type = TYPES[event.type] ?? 'other';
  return {
    kind: 'request',
    seenBy: 'browser',
    key: `${event.requestId}.${hop}`,
    ts: Math.floor(event.timeStamp),
    method: clip(event.method, MAX_METHOD_CHARS),
    url: recordedUrl(event.url),
    type,
    // Out here, nothing says which of a form's fields were passwords or hidden. The page's view has them.
    requestBody: type === 'document' && event.method === 'POST' ? { omitted: 'form fields' } : undefined,
  };
}

export function recordedUrl(url: string): string {
  return clip(redactUrl(withoutFragment(url)), MAX_URL_CHARS);
}

export function withoutFragment(url: string): string {
  return url.replace(/#.*/s, '');
}

/** By lower-case name, with repeats joined. */
export function headerRecord(headers: chrome.webRequest.HttpHeader[] = []): Record<string, string> {
  const joined = new Map<string, string>();
  for (const { name, value = '' } of headers) {
    const key = name.toLowerCase();
    const earlier = joined.get(key);
    joined.set(
      key,
      earlier === undefined ? value : `${earlier}${key === 'set-cookie' ? '\n' : ', '}${value}`,
    );
  }
  return Object.fromEntries(joined);
}
