import type { EntryOf } from '@peek/protocol/entries';
import type { RequestDetail, RowData } from '@peek/protocol/rows';
import { ERROR_HEADER } from '@peek/protocol/server-log';
import { clip } from '@peek/protocol/text';
import { compress, decompress } from './compress';
import { type Db, sql } from './db';
import { insertRow, updateRow } from './write-rows';

/** How far apart the page's and the browser's start times of one request can be, preflight and queueing included. */
const PAIRING_WINDOW_MS = 5_000;
/** The browser sees a request after the page does, give or take this much between their clocks. */
const CLOCK_SKEW_MS = 100;

interface Stored {
  n: number;
  ts: number;
  page_key: string | null;
  browser_key: string | null;
  data: string;
  detail: Buffer | null;
}

const SCRIPTED = ['fetch', 'xhr', 'websocket', 'eventsource', 'ping'];
const COLUMNS = 'n, ts, page_key, browser_key, data, detail';
const KEY_COLUMN = { page: 'page_key', browser: 'browser_key' } as const;

/** Merges one observer's view of a request into its row. */
export function upsertRequest(db: Db, session: number, load: number, entry: EntryOf<'request'>): void {
  const {
    seenBy,
    key,
    load: _load,
    requestHeaders,
    responseHeaders,
    requestBody,
    responseBody,
    server,
    ...facts
  } = entry;
  const stored = findByKey(db, session, entry) ?? findOtherView(db, session, entry);
  const before: Partial<RowData<'request'>> = stored ? JSON.parse(stored.data) : {};
  const detailBefore: RequestDetail = stored?.detail ? JSON.parse(decompress(stored.detail).toString()) : {};

  // The browser knows better what happened on the wire, and the page which API made the call.
  const defers = seenBy === 'page' && Boolean(stored?.browser_key);
  const row: RowData<'request'> = defers
    ? { ...facts, ...before }
    : {
        ...before,
        ...defined(facts),
        kind: 'request',
        ts: facts.ts,
        method: facts.method,
        url: facts.url,
        type: facts.type,
      };
  row.ts = Math.min(facts.ts, stored?.ts ?? facts.ts);
  row.type = seenBy === 'browser' && stored?.page_key ? (before.type ?? facts.type) : facts.type;
  row.graphqlError =
    graphqlError(responseBody?.text, entry.url, (requestBody ?? detailBefore.requestBody)?.text) ??
    before.graphqlError;
  if (responseHeaders?.[ERROR_HEADER] && (row.status ?? 0) < 500) row.serverError = true;
  const headers = defined({ requestHeaders, responseHeaders });
  const detail: RequestDetail = {
    ...(defers ? { ...headers, ...detailBefore } : { ...detailBefore, ...headers }),
    ...defined({
      // Only the page can mask a body by the fields that it came from.
      requestBody:
        seenBy === 'browser' && stored?.page_key ? (detailBefore.requestBody ?? requestBody) : requestBody,
      responseBody,
      server,
    }),
  };

  const n = stored?.n ?? insertRow(db, session, load, row);
  if (stored) updateRow(db, session, n, row);
  sql(
    db,
    `UPDATE rows SET ${KEY_COLUMN[seenBy]} = ?, load = max(load, ?), detail = ? WHERE session = ? AND n = ?`,
  ).run(key, load, Object.keys(detail).length > 0 ? compress(JSON.stringify(detail)) : null, session, n);
}

/** The id of the request that the page saw under `key`. */
export function requestIdOf(db: Db, session: number, key: string): string | undefined {
  const stored = findByKey(db, session, { seenBy: 'page', key });
  return stored && `request-${stored.n}`;
}

function findByKey(
  db: Db,
  session: number,
  { seenBy, key }: Pick<EntryOf<'request'>, 'seenBy' | 'key'>,
): Stored | undefined {
  return sql<Stored>(db, `SELECT ${COLUMNS} FROM rows WHERE session = ? AND ${KEY_COLUMN[seenBy]} = ?`).get(
    session,
    key,
  );
}

function findOtherView(
  db: Db,
  session: number,
  { seenBy, type, method, url, ts }: EntryOf<'request'>,
): Stored | undefined {
  const posted = type === 'document' && method === 'POST';
  if (!posted && !SCRIPTED.includes(type)) return undefined;
  // Identical requests reach both observers in the order in which they were made.
  return sql<Stored>(
    db,
    `SELECT ${COLUMNS} FROM rows INDEXED BY rows_by_time
     WHERE session = ? AND kind = 'request' AND ts BETWEEN ? AND ?
       AND tag IN (SELECT value FROM json_each(?)) AND ${KEY_COLUMN[seenBy]} IS NULL
       AND data ->> 'method' = ? AND data ->> 'url' = ?
     ORDER BY ts, n LIMIT 1`,
  ).get(
    session,
    ts - (seenBy === 'page' ? CLOCK_SKEW_MS : PAIRING_WINDOW_MS),
    ts + (seenBy === 'page' ? PAIRING_WINDOW_MS : CLOCK_SKEW_MS),
    JSON.stringify(posted ? [type] : SCRIPTED),
    method,
    url,
  );
}

function defined<T extends object>(values: T): Partial<T> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** GraphQL servers report failure under status 200, in an `errors` list; a batch is a list of such replies. */
function graphqlError(
  reply: string | undefined,
  url: string,
  request: string | undefined,
): string | undefined {
  if (!reply?.includes('"errors"')) return undefined;
  const asked =
    /graphql|gql|[?&]query=/i.test(url) || /"(query|operationName|persistedQuery)"\s*:/.test(request ?? '');
  try {
    for (const part of [JSON.parse(reply)].flat()) {
      const message: unknown = Array.isArray(part?.errors) ? part.errors[0]?.message : undefined;
      if (typeof message === 'string' && (asked || 'data' in part)) return clip(message, 300);
    }
  } catch {
    // A body that was cut, or is not JSON, shows no such list.
  }
  return undefined;
}
