import { webOrigin } from '@peek/protocol/origins';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

const PREFLIGHT_WITHIN_MS = 1_000;

/** Chrome tells only DevTools that it blocked a call for CORS, so the headers must show it. */
export function corsNote(recording: Recording, row: Row<'request'>): string | undefined {
  if (row.failure !== 'net::ERR_FAILED' || (row.type !== 'fetch' && row.type !== 'xhr')) return undefined;
  const page = webOrigin(recording.urlAt(row.ts));
  if (!page || page === webOrigin(row.url)) return undefined;
  const own = recording.requestDetail(row.id).responseHeaders;
  const preflight = own
    ? undefined
    : recording
        .rows('request', {
          from: row.ts - PREFLIGHT_WITHIN_MS,
          to: row.ts + PREFLIGHT_WITHIN_MS,
          text: row.url,
          limit: 10,
        })
        .find(({ method, url }) => method === 'OPTIONS' && url === row.url);
  if ((preflight?.status ?? 0) >= 300) return `Blocked by CORS: the preflight answered ${preflight?.status}.`;
  const headers = own ?? (preflight && recording.requestDetail(preflight.id).responseHeaders);
  const allowed = headers?.['access-control-allow-origin'];
  if (headers && allowed !== '*' && allowed !== page)
    return `Blocked by CORS: the ${preflight ? "preflight's " : ''}reply has no Access-Control-Allow-Origin for ${page}.`;
  return 'Probably blocked by CORS: check that the server allows this origin, method, headers and credentials.';
}
