import { MAX_ASSET_BYTES } from '@peek/protocol/assets';

const TIMEOUT_MS = 20_000;

export interface Download {
  body: Blob;
  headers: Headers;
}

/**
 * Gets a file again, as the user. It follows no redirect, which could lead to a URL that the tab never
 * loaded. A failure's message is a reason fit to be stored.
 */
export async function download(url: string, accept: string, errorPageToo = false): Promise<Download> {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(new Error('the server was too slow')), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      // A dev server can answer for one URL with CSS or with a script, by this header.
      headers: { accept },
      credentials: 'include',
      cache: 'no-store',
      redirect: 'manual',
      priority: 'low',
      signal: stop.signal,
    }).catch(() => Promise.reject(stop.signal.reason ?? new Error('the server could not be reached')));
    if (response.type === 'opaqueredirect') throw new Error('the server redirected it');
    if (!response.ok && !errorPageToo) throw new Error(`the server answered ${response.status}`);
    return { body: await readWithinLimit(response), headers: response.headers };
  } finally {
    clearTimeout(timer);
    stop.abort();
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
