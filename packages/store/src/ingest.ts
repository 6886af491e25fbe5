import type { Entry } from '@peek/protocol/entries';
import type { SessionInfo } from '@peek/protocol/rows';
import { plural } from '@peek/protocol/text';
import { insertAsset } from './assets';
import { type Db, sql } from './db';
import { insertState } from './states';
import { appendEvents, sealSession } from './write-chunks';
import { requestIdOf, upsertRequest } from './write-requests';
import { addPhrase, insertRow, upsertInteraction } from './write-rows';

export interface Batch {
  session: Pick<SessionInfo, 'id' | 'source' | 'origin'> & { profile?: string };
  /** Counts up from 1 within the session. */
  seq: number;
  entries: Entry[];
}

/** Stores a batch whole or not at all, and once however often it is sent. Returns whether it was new. */
export function ingest(db: Db, { session, seq, entries }: Batch): boolean {
  const store = (): boolean => {
    const startedAt = entries.reduce((first, entry) => Math.min(first, entry.ts), Date.now());
    const known =
      sql<{ n: number; last_seq: number }>(db, 'SELECT n, last_seq FROM sessions WHERE id = ?').get(
        session.id,
      ) ??
      (sql(
        db,
        'INSERT INTO sessions (id, source, profile, origin, started_at, last_at) VALUES (?, ?, ?, ?, ?, ?) RETURNING n, last_seq',
      ).get(session.id, session.source, session.profile, session.origin, startedAt, startedAt) as {
        n: number;
        last_seq: number;
      });
    if (seq <= known.last_seq) return false;
    const lastAt = entries.reduce((last, entry) => Math.max(last, storeEntry(db, known.n, entry)), 0);
    sql(
      db,
      'UPDATE sessions SET last_seq = ?, started_at = min(started_at, ?), last_at = max(last_at, ?), ended_at = NULL WHERE n = ?',
    ).run(seq, startedAt, lastAt, known.n);
    return true;
  };
  // A savepoint would copy each page that it changes to a temporary file.
  return db.inTransaction ? store() : db.transaction(store).immediate();
}

/** A later batch opens the session again, since a host can end one whose tab outlives it. */
export function endSession(db: Db, id: string, endedAt?: number): void {
  db.transaction(() => {
    const ended = sql<{ n: number }>(
      db,
      'UPDATE sessions SET ended_at = max(last_at, coalesce(?, 0)) WHERE id = ? RETURNING n',
    ).get(endedAt, id);
    if (ended) sealSession(db, ended.n);
    // Gives back the room that its open chunks took.
    db.exec('PRAGMA incremental_vacuum');
  }).immediate();
}

/** Returns the latest time that the entry speaks of. */
function storeEntry(db: Db, session: number, entry: Entry): number {
  if (entry.kind === 'asset') {
    insertAsset(db, session, entry);
    return entry.ts;
  }
  const load = entry.load === undefined ? 0 : loadNumber(db, session, entry.load);
  const { load: _key, ...row } = entry;
  switch (row.kind) {
    case 'dom': {
      const { count, refused, lastTs } = appendEvents(db, session, load, row.events);
      sql(db, 'UPDATE sessions SET event_count = event_count + ? WHERE n = ?').run(count, session);
      const to = Math.max(row.ts, lastTs);
      if (refused > 0)
        insertRow(db, session, load, {
          kind: 'gap',
          ts: row.ts,
          to,
          missing: 'dom',
          reason: `${plural(refused, 'malformed event')} left out`,
        });
      return to;
    }
    case 'request':
      upsertRequest(db, session, load, row);
      return row.ts + Math.round(row.durationMs ?? 0);
    case 'message': {
      const request = requestIdOf(db, session, row.request);
      if (request) insertRow(db, session, load, { ...row, request });
      return row.ts;
    }
    case 'interaction':
      upsertInteraction(db, session, load, row);
      return row.ts;
    case 'state':
      insertState(db, session, load, row);
      return row.ts;
    case 'start':
      if (!hasRow(db, session, load, 'start')) insertRow(db, session, load, row);
      return row.ts;
    case 'frame':
      insertRow(db, session, load, { ...row, child: loadNumber(db, session, row.child) });
      return row.ts;
    case 'title':
      if (isLatestTopLoad(db, session, load))
        sql(db, 'UPDATE sessions SET title = ? WHERE n = ?').run(row.title, session);
      addPhrase(db, session, row.title);
      return row.ts;
    case 'load':
    case 'route':
      // A page cannot always know whether its session has ended, and gives its load again in case it has.
      if (row.how === 'attach' && hasRow(db, session, load, 'load')) return row.ts;
      insertRow(db, session, load, row);
      if (isLatestTopLoad(db, session, load))
        sql(db, 'UPDATE sessions SET url = ? WHERE n = ?').run(row.url, session);
      return row.ts;
    default:
      insertRow(db, session, load, row);
      return row.kind === 'gap' ? row.to : row.ts;
  }
}

export function loadNumber(db: Db, session: number, key: string): number {
  const known =
    sql(db, 'SELECT n FROM loads WHERE session = ? AND key = ?').get(session, key) ??
    sql(
      db,
      'INSERT INTO loads (session, key, n) SELECT ?, ?, count(*) + 1 FROM loads WHERE session = ? RETURNING n',
    ).get(session, key, session);
  return (known as { n: number }).n;
}

function hasRow(db: Db, session: number, load: number, kind: 'load' | 'start'): boolean {
  return Boolean(
    sql(db, 'SELECT 1 FROM rows WHERE session = ? AND kind = ? AND load = ?').get(session, kind, load),
  );
}

function isLatestTopLoad(db: Db, session: number, load: number): boolean {
  const latest = sql<{ load: number }>(
    db,
    "SELECT load FROM rows WHERE session = ? AND kind = 'load' AND tag = 'top' ORDER BY ts DESC, n DESC LIMIT 1",
  ).get(session);
  return latest?.load === load;
}

export function setOrigin(db: Db, id: string, origin: string): void {
  sql(db, 'UPDATE sessions SET origin = ? WHERE id = ?').run(origin, id);
}
