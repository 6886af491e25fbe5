import { STATUS_CODES } from 'node:http';
import type { Body } from '@peek/protocol/entries';
import type { Row } from '@peek/protocol/rows';
import { VERSION } from '@peek/protocol/version';
import type { Recording } from '@peek/store/recording';

/** HAR's value for a size or time that is not known. */
const UNKNOWN = -1;

type Headers = Record<string, string> | undefined;

/** HAR 1.2. Fields that start with an underscore are those that Chrome's DevTools reads. */
export function* harText(recording: Recording): Generator<string> {
  const pages = recording.rows('load', { tags: ['top'] }).map((load) => {
    const vitals = Object.assign(
      {},
      ...recording.rows('vitals', { load: load.load }).map(({ values }) => values),
    );
    return {
      id: `page-${load.load}`,
      startedDateTime: new Date(load.ts).toISOString(),
      title: load.url,
      pageTimings: { onContentLoad: vitals.domContentLoaded ?? UNKNOWN, onLoad: vitals.load ?? UNKNOWN },
    };
  });
  yield `{"log":{"version":"1.2","creator":${JSON.stringify({ name: 'peek', version: VERSION })},"pages":${JSON.stringify(pages)},"entries":[`;
  for (const [at, request] of recording.rows('request').entries())
    yield `${at > 0 ? ',' : ''}\n${JSON.stringify(entryOf(recording, request))}`;
  yield '\n]}}\n';
}

function entryOf(recording: Recording, request: Row<'request'>): object {
  const { requestHeaders, responseHeaders, requestBody, responseBody } = recording.requestDetail(request.id);
  const { method, url, status = 0, durationMs = 0 } = request;
  // A document's request comes before the load that it starts.
  const page = request.type === 'document' ? undefined : recording.loadAt(request.ts);
  const messages =
    request.type === 'websocket' ? recording.rows('message', { tags: [request.id] }) : undefined;
  const common = (headers: Headers) => ({
    httpVersion: '',
    cookies: [],
    headers: pairs(Object.entries(headers ?? {})),
    headersSize: UNKNOWN,
  });
  return {
    pageref: page && `page-${page.load}`,
    startedDateTime: new Date(request.ts).toISOString(),
    time: durationMs,
    request: {
      method,
      url,
      ...common(requestHeaders),
      queryString: pairs(URL.canParse(url) ? [...new URL(url).searchParams] : []),
      postData:
        requestBody?.text === undefined
          ? undefined
          : { mimeType: contentType(requestHeaders), text: requestBody.text, comment: remark(requestBody) },
      bodySize: requestBody?.size ?? UNKNOWN,
    },
    response: {
      status,
      statusText: STATUS_CODES[status] ?? '',
      ...common(responseHeaders),
      content: {
        size: responseBody?.size ?? 0,
        mimeType: contentType(responseHeaders),
        text: responseBody?.text,
        comment: remark(responseBody),
      },
      redirectURL: request.redirectUrl ?? '',
      bodySize: UNKNOWN,
      _error: request.failure,
    },
    cache: {},
    timings: { send: 0, wait: durationMs, receive: 0, comment: 'Only the whole duration was recorded.' },
    _resourceType: request.type,
    _webSocketMessages: messages?.map(({ direction, ts, body }) => ({
      type: direction === 'sent' ? 'send' : 'receive',
      time: ts / 1000,
      opcode: body.text === undefined ? 2 : 1,
      data: body.text ?? '',
    })),
  };
}

function pairs(entries: [string, string][]): { name: string; value: string }[] {
  return entries.map(([name, value]) => ({ name, value }));
}

function contentType(headers: Headers): string {
  return (
    Object.entries(headers ?? {}).find(([name]) => name.toLowerCase() === 'content-type')?.[1] ?? 'x-unknown'
  );
}

function remark(body: Body | undefined): string | undefined {
  return body?.truncated ? 'Cut short when recorded.' : body?.omitted;
}
