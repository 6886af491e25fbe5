import { MAX_ASSET_BYTES } from '@peek/protocol/assets';
import { webOrigin } from '@peek/protocol/origins';
import { headerRecord, withoutFragment } from '../requests/describe-request';

const TIMEOUT_MS = 20_000;
const MAX_REDIRECTS = 5;

export interface Download {
  body: Blob;
  headers: Headers;
}

/**
 * Gets a file again, as the user. It follows no redirect off the file's origin, and none for a document,
 * which would be another page. A failure's message is a reason fit to be stored.
 */
export async function download(url: string, accept: string, isDocument = false): Promise<Download> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(new Error('the server was too slow')), TIMEOUT_MS);
  try {
    let reply = await ask(url, accept, stop.signal);
    for (let hops = 0; typeof reply === 'string'; hops++) {
      if (isDocument || hops === MAX_REDIRECTS || webOrigin(reply) !== webOrigin(url))
        throw new Error('the server redirected it');
      reply = await ask(reply, accept, stop.signal);
    }
    if (!reply.ok && !isDocument) throw new Error(`the server answered ${reply.status}`);
    return { body: await readWithinLimit(reply), headers: reply.headers };
  } finally {
    clearTimeout(timer);
    stop.abort();
  }
}

/** The response, or where it redirects to. */
async function ask(url: string, accept: string, signal: AbortSignal): Promise<Response | string> {
  const send = (): Promise<Response> =>
    fetch(url, {
      // A dev server can answer for one URL with CSS or with a script, by this header.
      headers: { accept },
      credentials: 'include',
      cache: 'no-store',
      redirect: 'manual',
      priority: 'low',
      signal,
    }).catch(() => Promise.reject(signal.reason ?? new Error('the server could not be reached')));
  const first = await send();
  if (first.type !== 'opaqueredirect') return first;

  // `fetch` hides where a redirect leads, so it is asked for once more while webRequest watches.
  const { promise: target, resolve } = Promise.withResolvers<string>();
  const watch = (event: chrome.webRequest.OnHeadersReceivedDetails): undefined => {
    if (event.initiator !== location.origin || withoutFragment(event.url) !== withoutFragment(url)) return;
    const to = headerRecord(event.responseHeaders).location ?? '';
    resolve(URL.canParse(to, url) ? new URL(to, url).href : '');
  };
  const { onHeadersReceived } = chrome.webRequest;
  onHeadersReceived.addListener(watch, { urls: ['<all_urls>'], tabId: -1 }, ['responseHeaders']);
  signal.addEventListener('abort', () => resolve(''));
  try {
    const response = await send();
    return response.type === 'opaqueredirect' ? await target : response;
  } finally {
    onHeadersReceived.removeListener(watch);
  }
}

async function readWithinLimit(response: Response): Promise<Blob> {
  const reader = response.body?.getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let read = await reader?.read(); read?.value; read = await reader?.read()) {
    size += read.value.length;
    if (size > MAX_ASSET_BYTES) throw new Error('it is too large');
    chunks.push(read.value);
  }
  return new Blob(chunks);
}
