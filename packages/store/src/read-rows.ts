import type { ProblemKind, Row, RowKind, TimeWindow } from '@peek/protocol/rows';
import { type Db, sql } from './db';

export interface RowQuery extends TimeWindow {
  /** Console levels, request or action types, `top` or `frame` for loads, or a request's id for its messages. */
  tags?: readonly string[];
  problemsOnly?: boolean;
  load?: number;
  /** Part of the message or URL, in any case. */
  text?: string;
  newestFirst?: boolean;
  limit?: number;
  offset?: number;
}

/** Repeats of one thing, with the latest standing for them. */
export interface Group<K extends RowKind = RowKind> {
  latest: Row<K>;
  count: number;
  firstTs: number;
}

export interface ProblemGroup extends Omit<Group, 'latest'> {
  /** The latest row's id. */
  id: string;
  problem: ProblemKind;
}

export interface Spot<K extends RowKind> {
  first: Row<K>;
  count: number;
  to: number;
}

interface Stored {
  n: number;
  kind: RowKind;
  ts: number;
  load: number;
  problem: ProblemKind | null;
  data: string;
}

const COLUMNS = 'n, kind, ts, load, problem, data';
/** With a bare parameter as its limit, SQLite compiles the statement again for each call. */
const PAGE = 'LIMIT +@limit OFFSET @offset';

/** Rows of one kind or, where none is given, every problem. */
export function readRows<K extends RowKind>(
  db: Db,
  session: number,
  kind: K | undefined,
  query: RowQuery,
): Row<K>[] {
  const order = query.newestFirst ? 'DESC' : 'ASC';
  return sql<Stored>(db, `SELECT ${COLUMNS} ${source(kind, query)} ORDER BY ts ${order}, n ${order} ${PAGE}`)
    .all(parameters(session, kind, query))
    .map(toRow<K>);
}

export function countRows(db: Db, session: number, kind: RowKind, query: RowQuery): number {
  return (
    sql<{ count: number }>(db, `SELECT count(*) AS count ${source(kind, query)}`).get(
      parameters(session, kind, query),
    )?.count ?? 0
  );
}

/** The most recent group first. */
export function readGroups<K extends RowKind>(db: Db, session: number, kind: K, query: RowQuery): Group<K>[] {
  return sql<Stored & { count: number; firstTs: number }>(
    db,
    `SELECT ${COLUMNS}, count, firstTs
     FROM (SELECT max(n) AS last, max(ts) AS lastTs, min(ts) AS firstTs, count(*) AS count ${source(kind, query)}
           GROUP BY fingerprint ORDER BY lastTs DESC, last DESC ${PAGE})
     CROSS JOIN rows ON session = @session AND n = last ORDER BY lastTs DESC, last DESC`,
  )
    .all(parameters(session, kind, query))
    .map(({ count, firstTs, ...stored }) => ({ latest: toRow<K>(stored), count, firstTs }));
}

/** Every problem's repeats, from the index alone: markers first, then by how grave they are, the most recent first. */
export function readProblemGroups(db: Db, session: number, window: TimeWindow): ProblemGroup[] {
  return sql<Omit<ProblemGroup, 'id'> & { kind: RowKind; n: number }>(
    db,
    `SELECT kind, problem, max(n) AS n, min(ts) AS firstTs, count(*) AS count ${source(undefined, window)}
     GROUP BY fingerprint ORDER BY instr('marker error failed-request rage-click dead-click slow-interaction', problem), n DESC`,
  )
    .all(parameters(session, undefined, window))
    .map(({ kind, n, ...group }) => ({ id: `${kind}-${n}`, ...group }));
}

/** One row for each stretch of `everyMs` and kind of problem, with how many it stands for and the time of their last. */
export function readSpread<K extends RowKind>(
  db: Db,
  session: number,
  kind: K | undefined,
  everyMs: number,
): Spot<K>[] {
  return sql<Stored & { count: number; last: number }>(
    db,
    `SELECT ${COLUMNS}, count, last
     FROM (SELECT min(n) AS first, max(ts) AS last, count(*) AS count ${source(kind, {})}
           GROUP BY CAST(ts / @everyMs AS INTEGER)${kind ? '' : ', problem'})
     CROSS JOIN rows ON session = @session AND n = first`,
  )
    .all({ ...parameters(session, kind, {}), everyMs })
    .map(({ count, last, ...stored }) => ({ first: toRow<K>(stored), count, to: last }));
}

export function countGroups(db: Db, session: number, kind: RowKind, query: RowQuery): number {
  return (
    sql<{ count: number }>(db, `SELECT count(DISTINCT fingerprint) AS count ${source(kind, query)}`).get(
      parameters(session, kind, query),
    )?.count ?? 0
  );
}

export function readRow(db: Db, session: number, id: string): Row | undefined {
  const stored = sql<Stored>(db, `SELECT ${COLUMNS} FROM rows WHERE session = ? AND n = ?`).get(
    session,
    rowNumber(id),
  );
  const row = stored && toRow(stored);
  return row?.id === id ? row : undefined;
}

/** In the order of their arrival. */
export function* iterateRows(db: Db, session: number): Generator<Row> {
  for (const stored of sql<Stored>(db, `SELECT ${COLUMNS} FROM rows WHERE session = ? ORDER BY n`).iterate(
    session,
  ))
    yield toRow(stored);
}

export function rowNumber(id: string): number {
  return Number(/-(\d+)$/.exec(id)?.[1] ?? 0);
}

function source(kind: RowKind | undefined, query: RowQuery): string {
  const problems = query.problemsOnly || !kind;
  const conditions = [
    'session = @session AND ts BETWEEN @from AND @to',
    kind && 'kind = @kind',
    problems && 'problem IS NOT NULL',
    query.tags && 'tag IN (SELECT value FROM json_each(@tags))',
    query.load !== undefined && 'load = @load',
    query.text && "has_text(coalesce(data ->> 'message', data ->> 'url', ''), @text)",
  ];
  return `FROM rows INDEXED BY ${problems ? 'rows_problems' : 'rows_by_time'} WHERE ${conditions.filter(Boolean).join(' AND ')}`;
}

function parameters(session: number, kind: RowKind | undefined, query: RowQuery): Record<string, unknown> {
  const { from = 0, to = Number.MAX_SAFE_INTEGER, limit = -1, offset = 0, tags, load, text } = query;
  return {
    session,
    kind,
    from,
    to,
    limit,
    offset,
    load,
    tags: JSON.stringify(tags),
    text: text?.toLowerCase(),
  };
}

function toRow<K extends RowKind = RowKind>({ n, kind, ts, load, problem, data }: Stored): Row<K> {
  return { id: `${kind}-${n}`, kind, ts, load, ...JSON.parse(data), ...(problem && { problem }) };
}
