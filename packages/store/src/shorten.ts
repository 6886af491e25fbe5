import type { RowData, RowKind } from '@peek/protocol/rows';
import { deleteUnusedBlobs } from './assets';
import { classify } from './classify';
import { type Db, sql } from './db';
import { CHUNK_BYTES, ROW_BYTES } from './stored-bytes';
import { insertRow, phraseText } from './write-rows';

/** The part of a session that is given up: from `from`, up to but without `to`. */
export interface Stretch {
  from: number;
  to: number;
}

const REASON = 'this part was pruned, to keep the store within its size';
/** A marker is kept with all that led to it, and with this much of what followed. */
const AFTER_MARKER_MS = 60_000;
/** Frames and sockets that are silent may yet be in use, so the latest are kept. */
const MAX_SILENT = 50;

const SESSION = 'session = (SELECT n FROM sessions WHERE id = @id)';

/** The page loads that the rest of the session goes on with. */
const WITH_LASTING = `WITH
  page AS (SELECT load, ts FROM rows WHERE ${SESSION} AND kind = 'load' AND tag = 'top' AND ts <= @to
    ORDER BY ts DESC, n DESC LIMIT 1),
  lasting AS MATERIALIZED (
    SELECT load FROM page
    UNION SELECT load FROM chunks WHERE ${SESSION} AND to_ts >= @to
    UNION SELECT load FROM (SELECT load FROM rows WHERE ${SESSION} AND kind = 'load' AND tag = 'frame'
      AND ts BETWEEN (SELECT ts FROM page) AND @to ORDER BY ts DESC LIMIT ${MAX_SILENT}))`;

/** A lasting load keeps the snapshot, and the changes since, from which its later moments are rebuilt. */
const OLD_CHUNKS = `chunks WHERE ${SESSION} AND from_ts >= @from AND to_ts < @to AND (load NOT IN lasting OR n < (
  SELECT max(n) FROM chunks base WHERE ${SESSION} AND load = chunks.load AND snapshot = 1 AND from_ts <= @to))`;

/** What later rows build on stays: their load, frame, address and socket. */
const OLD_ROWS = `rows WHERE ${SESSION} AND ts >= @from AND ts < @to AND NOT CASE kind
  WHEN 'load' THEN load IN lasting
  WHEN 'start' THEN load IN lasting
  WHEN 'vitals' THEN load IN lasting
  WHEN 'frame' THEN data ->> 'child' IN lasting
  WHEN 'gap' THEN data ->> 'to' >= @to
  WHEN 'route' THEN n IN (SELECT max(n) FROM rows WHERE ${SESSION} AND kind = 'route' AND ts < @to AND load IN lasting GROUP BY load)
  WHEN 'request' THEN 'request-' || n IN (SELECT tag FROM rows WHERE ${SESSION} AND kind = 'message' AND ts >= @to)
    OR n IN (SELECT n FROM rows WHERE ${SESSION} AND kind = 'request' AND tag IN ('websocket', 'eventsource')
      AND ts < @to AND load IN lasting ORDER BY ts DESC LIMIT ${MAX_SILENT})
  ELSE 0 END`;

/** The browser sends a file once, so only a version that a later one has replaced can go. A state goes with its load. */
const OLD_ASSETS = `assets WHERE ${SESSION} AND ts >= @from AND (
  type = 'state' AND ts < @to AND CAST(url AS INTEGER) NOT IN lasting OR EXISTS (
  SELECT 1 FROM assets later WHERE later.session = assets.session AND later.url = assets.url
    AND later.ts > assets.ts AND later.ts <= @to))`;

/** The oldest stretch that holds about `bytes`, with what giving it up would free. Never the last moment. */
export function oldestStretch(db: Db, id: string, bytes: number): Stretch & { bytes: number } {
  const { from } = sql(
    db,
    `SELECT coalesce((SELECT max(ts) + ${AFTER_MARKER_MS} FROM rows WHERE ${SESSION} AND kind = 'marker'), started_at) AS "from"
     FROM sessions WHERE id = @id`,
  ).get({ id }) as { from: number };
  const { to } = sql(
    db,
    `SELECT coalesce(max(ts), @from) AS "to" FROM (
       SELECT ts, total(bytes) OVER (ORDER BY ts) - bytes AS before FROM (
         SELECT ts, total(bytes) AS bytes FROM (
           SELECT ts, ${ROW_BYTES} AS bytes FROM rows WHERE ${SESSION}
           UNION ALL SELECT to_ts, ${CHUNK_BYTES} FROM chunks WHERE ${SESSION})
         WHERE ts >= @from GROUP BY ts))
     WHERE before <= @bytes`,
  ).get({ id, from, bytes }) as { to: number };
  const freed = sql(
    db,
    `${WITH_LASTING} SELECT (SELECT total(${CHUNK_BYTES}) FROM ${OLD_CHUNKS})
       + (SELECT total(${ROW_BYTES}) FROM ${OLD_ROWS} AND kind != 'gap') AS bytes`,
  ).get({ id, from, to }) as { bytes: number };
  return { from, to, ...freed };
}

/** Deletes a stretch of a session, and lists it as a gap. The rest reads as before, and recording goes on. */
export function shorten(db: Db, id: string, { from, to }: Stretch): void {
  const given = { id, from, to };
  db.transaction(() => {
    const session = sql<{ n: number }>(
      db,
      `${WITH_LASTING} UPDATE sessions SET
         event_count = max(0, event_count - (SELECT total(count) FROM ${OLD_CHUNKS})),
         error_count = error_count - (SELECT count(*) FROM ${OLD_ROWS} AND problem = 'error')
       WHERE id = @id RETURNING n`,
    ).get(given);
    if (!session) return;
    const gone = phrasesOf(db, OLD_ROWS, given);
    for (const old of [OLD_ROWS, OLD_CHUNKS, OLD_ASSETS])
      sql(db, `${WITH_LASTING} DELETE FROM ${old}`).run(given);
    const kept = phrasesOf(db, `rows WHERE ${SESSION}`, given);
    for (const text of gone)
      if (!kept.has(text)) sql(db, 'DELETE FROM phrases WHERE session = ? AND text = ?').run(session.n, text);
    deleteUnusedBlobs(db);
    insertRow(db, session.n, 0, { kind: 'gap', ts: from, to: to - 1, missing: 'all', reason: REASON });
  }).immediate();
}

export function wasShortened(db: Db, id: string): boolean {
  const gap = sql(db, `SELECT 1 FROM rows WHERE ${SESSION} AND kind = 'gap' AND data ->> 'reason' = @reason`);
  return gap.get({ id, reason: REASON }) !== undefined;
}

function phrasesOf(db: Db, rows: string, given: Stretch & { id: string }): Set<string> {
  const phrases = new Set<string>();
  const worded = sql<{ kind: RowKind; data: string }>(
    db,
    `${WITH_LASTING} SELECT kind, data FROM ${rows} AND (problem IS NOT NULL OR kind IN ('load', 'route', 'action'))`,
  );
  for (const { kind, data } of worded.iterate(given)) {
    const { phrase } = classify({ kind, ...JSON.parse(data) } as RowData<RowKind>);
    if (phrase) phrases.add(phraseText(phrase));
  }
  return phrases;
}
