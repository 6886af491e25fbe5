import type { Body } from '@peek/protocol/entries';
import { addListener, stringify } from '../natives';
import { quietly, type Scope, type View } from '../scope';
import { describeBody, isTextual, MAX_BODY_CHARS, textBody } from './bodies';
import type { Exchange, Traffic } from './traffic';

interface Call {
  method: string;
  url: string;
  headers: Record<string, string>;
  exchange?: Exchange;
}

const FAILURES = { error: 'network error', timeout: 'timed out', abort: 'aborted' };

export function hookXhr(view: View, scope: Scope, traffic: Traffic): void {
  const calls = new WeakMap<XMLHttpRequest, Call>();
  const { prototype } = view.XMLHttpRequest;

  /** A handler may reuse the object for the next request, so the response is read as soon as it is there. */
  function finishIfDone(xhr: XMLHttpRequest): void {
    const call = calls.get(xhr);
    if (!call?.exchange || xhr.readyState !== xhr.DONE || xhr.status === 0) return;
    call.exchange.finish({ status: xhr.status, responseHeaders: headersOf(xhr), responseBody: bodyOf(xhr) });
    call.exchange = undefined;
  }

  function listenTo(xhr: XMLHttpRequest): void {
    addListener.call(xhr, 'readystatechange', () => quietly(() => finishIfDone(xhr)));
    for (const [type, failure] of Object.entries(FAILURES))
      addListener.call(xhr, type, () =>
        calls.get(xhr)?.exchange?.finish({ failure, aborted: type === 'abort' || undefined }),
      );
  }

  scope.hook(prototype, 'open', (proceed, [method, url], xhr) => {
    quietly(() => {
      if (calls.has(xhr)) finishIfDone(xhr);
      else listenTo(xhr);
      calls.set(xhr, {
        method: String(method),
        url: new URL(String(url), view.document.baseURI).href,
        headers: {},
      });
    });
    return proceed();
  });
  scope.hook(prototype, 'setRequestHeader', (proceed, [name, value], xhr) => {
    proceed();
    const call = calls.get(xhr);
    if (call) call.headers[String(name)] = String(value);
  });
  scope.hook(prototype, 'send', (proceed, [body], xhr) => {
    const call = calls.get(xhr);
    if (call)
      call.exchange = quietly(() =>
        traffic.begin('xhr', call.method, call.url, {
          requestHeaders: call.headers,
          requestBody: describeBody(body),
        }),
      );
    return proceed();
  });
}

function headersOf(xhr: XMLHttpRequest): Record<string, string> {
  const lines = xhr.getAllResponseHeaders().matchAll(/^([^:\r\n]+): (.*)$/gm);
  return Object.fromEntries(Array.from(lines, ([, name, value]) => [name, value]));
}

function bodyOf(xhr: XMLHttpRequest): Body | undefined {
  const { responseType } = xhr;
  if (!isTextual(xhr.getResponseHeader('content-type'))) return { omitted: 'binary' };
  if (responseType === '' || responseType === 'text') return textBody(xhr.responseText);
  if (responseType !== 'json') return { omitted: `read as ${responseType}` };
  // The text is gone, and spelling a large value out again would hold up the page.
  let chars = 0;
  const text = stringify(xhr.response, (key, value) => {
    if (chars > MAX_BODY_CHARS) return Array.isArray(value) ? [] : undefined;
    chars += key.length + (typeof value === 'string' ? value.length : 1);
    return value;
  });
  return chars > MAX_BODY_CHARS ? { text, truncated: true } : textBody(text);
}
