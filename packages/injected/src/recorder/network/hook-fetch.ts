import { quietly, type Scope, type View } from '../scope';
import { describeBody, isTextual, readCopy } from './bodies';
import { splitMessages } from './stream-messages';
import { tapBody } from './tap-body';
import type { Exchange, Traffic } from './traffic';

export function hookFetch(view: View, scope: Scope, traffic: Traffic): void {
  scope.hook(view, 'fetch', (proceed, [input, init]) => {
    const exchange = quietly(() => begin(view, traffic, input, (init ?? {}) as RequestInit));
    const pending = proceed() as Promise<Response>;
    if (!exchange) return pending;
    // The page gets the derived promise, so a failure that it ignores is still an unhandled rejection.
    return pending.then(
      (response) => {
        quietly(() => watchResponse(view, exchange, response));
        return response;
      },
      (error: unknown) => {
        const signal =
          (init as RequestInit | undefined)?.signal ?? (input as Partial<Request> | undefined)?.signal;
        const aborted = signal?.aborted && (error as Error | undefined)?.name !== 'TimeoutError';
        quietly(() => exchange.finish({ failure: String(error), aborted: aborted || undefined }));
        throw error;
      },
    );
  });
}

function begin(view: View, traffic: Traffic, input: unknown, init: RequestInit): Exchange | undefined {
  const request =
    Object.prototype.toString.call(input) === '[object Request]' ? (input as Request) : undefined;
  const url = new URL(request?.url ?? String(input), view.document.baseURI).href;
  const given = init.headers ?? request?.headers;
  // An iterator can be read only once, and that reading is the browser's.
  const headers = new Headers(given && 'next' in given ? undefined : given);
  const exchange = traffic.begin('fetch', init.method ?? request?.method ?? 'GET', url, {
    requestHeaders: Object.fromEntries(headers),
    requestBody: describeBody(init.body),
  });
  if (exchange && request?.body && !init.body) quietly(() => watchRequestBody(exchange, request));
  return exchange;
}

function watchRequestBody(exchange: Exchange, request: Request): void {
  const type = request.headers.get('content-type');
  const copy = type && isTextual(type) ? request.clone().body : undefined;
  if (copy) void readCopy(copy).body.then((requestBody) => exchange.update({ requestBody }));
  else exchange.update({ requestBody: { omitted: 'binary or streamed' } });
}

function watchResponse(view: View, exchange: Exchange, response: Response): void {
  if (response.type.startsWith('opaque')) {
    exchange.finish({ responseBody: { omitted: 'opaque' } });
    return;
  }
  const { status, headers } = response;
  const type = headers.get('content-type') ?? '';
  const facts = { status, responseHeaders: Object.fromEntries(headers) };
  const isEventStream = type.includes('event-stream');
  if (!response.body) exchange.finish(facts);
  else if (isEventStream || (response.ok && !headers.has('content-length') && /ndjson|jsonl/.test(type))) {
    exchange.update({ ...facts, responseBody: { omitted: 'streamed' } });
    const end = (): void => exchange.finish({});
    tapBody(view, response, { chunk: splitMessages(exchange, isEventStream), end, cancel: end });
  } else if (!isTextual(type)) exchange.finish({ ...facts, responseBody: { omitted: 'binary' } });
  else {
    exchange.update(facts);
    const copy = readCopy(response.clone().body as ReadableStream<Uint8Array>);
    void copy.body.then((responseBody) => exchange.finish({ responseBody }));
    // A body with no length may be endless, and the page's cancel() waits until our copy is cancelled too.
    if (!headers.has('content-length')) tapBody(view, response, { cancel: copy.stop });
  }
}
