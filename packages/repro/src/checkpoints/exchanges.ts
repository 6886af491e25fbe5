import { isDevServerSocket } from '@peek/analysis/explain/dev-server';
import { isToolingUrl } from '@peek/protocol/dev-tools';
import type { TimeWindow } from '@peek/protocol/rows';
import { REQUEST_HEADER } from '@peek/protocol/server-log';
import type { Recording } from '@peek/store/recording';
import { isWrite } from '../guard/is-deletion';
import { parseJson } from '../guard/record-names';
import { endpointOf } from '../plan/patterns';
import { isSameSite } from '../plan/watch-options';

const MAX_EXCHANGES = 2_000;
const MAX_MESSAGES = 20;

/** A call to one of the app's own servers, and its answer. */
export interface Exchange {
  ts: number;
  endpoint: string;
  method: string;
  url: string;
  type: string;
  write: boolean;
  /** 0 where no answer came. */
  status: number;
  /** Whether its server logged an error. Unset where that is not known. */
  logged?: boolean;
  sent?: string;
  /** Absent where it was not recorded whole. */
  received?: string;
}

export function exchangesOf(
  recording: Recording,
  window: TimeWindow,
  rebase = (url: string) => url,
): Exchange[] {
  const page = recording.urlAt(window.to ?? Infinity) ?? recording.info.url;
  const tags = ['document', 'fetch', 'xhr', 'websocket', 'eventsource'];
  return recording.rows('request', { ...window, tags, limit: MAX_EXCHANGES }).flatMap((row): Exchange[] => {
    const { id, ts, method, type, status, failure, aborted } = row;
    if (!/^(http|ws)s?:/.test(row.url) || !URL.canParse(page) || !isSameSite(row.url, page)) return [];
    const isStream = type === 'websocket' || type === 'eventsource';
    const url = rebase(row.url);
    const unanswered = status === undefined && (aborted || !failure) && !isStream;
    if (unanswered || isToolingUrl(url) || isDevServerSocket(recording, row)) return [];
    const { requestBody, responseBody, responseHeaders } = recording.requestDetail(id);
    const sent = requestBody?.text;
    const messages = isStream
      ? recording.rows('message', { ...window, tags: [id], limit: MAX_MESSAGES })
      : [];
    const heard = messages
      .filter(({ direction }) => direction === 'received')
      .map(({ body }) => parseJson(body.text) ?? body.text);
    const operation = /"operationName"\s*:\s*"(\w+)"/.exec(sent ?? '')?.[1];
    return [
      {
        ts,
        endpoint: [endpointOf(method, url), operation].filter(Boolean).join(' '),
        method,
        url,
        type,
        write: isWrite({ method, url, body: sent }),
        // The page sees a revalidation as the reply that it kept.
        status: isStream || status === 304 ? 200 : (status ?? 0),
        logged: responseHeaders?.[REQUEST_HEADER] ? row.serverError === true : undefined,
        sent,
        received: isStream ? JSON.stringify(heard) : responseBody?.truncated ? undefined : responseBody?.text,
      },
    ];
  });
}
