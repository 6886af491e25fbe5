import type { RowData, RowKind } from '@peek/protocol/rows';
import { classify } from './classify';
import { type Db, sql } from './db';

const MAX_PHRASE_CHARS = 300;

export function insertRow(db: Db, session: number, load: number, row: RowData<RowKind>): number {
  const { tag, problem, fingerprint, phrase } = classify(row);
  const { n } = sql(
    db,
    'UPDATE sessions SET row_count = row_count + 1, error_count = error_count + ? WHERE n = ? RETURNING row_count AS n',
  ).get(Number(problem === 'error'), session) as { n: number };
  const { kind, ts, ...data } = row;
  sql(
    db,
    'INSERT INTO rows (session, n, kind, ts, load, tag, problem, fingerprint, data) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)',
  ).run(session, n, kind, ts, load, tag, problem, fingerprint, JSON.stringify(data));
  addPhrase(db, session, phrase);
  return n;
}

export function updateRow(db: Db, session: number, n: number, row: RowData<RowKind>): void {
  const { tag, problem, fingerprint, phrase } = classify(row);
  const { kind: _kind, ts, ...data } = row;
  sql(
    db,
    'UPDATE rows SET ts = ?, tag = ?, problem = ?, fingerprint = ?, data = ? WHERE session = ? AND n = ?',
  ).run(ts, tag, problem, fingerprint, JSON.stringify(data), session, n);
  addPhrase(db, session, phrase);
}

/** A recorder sends an interaction again when it learns late which script ran in it. */
export function upsertInteraction(db: Db, session: number, load: number, row: RowData<'interaction'>): void {
  const earlier =
    row.script &&
    sql<{ n: number }>(
      db,
      `SELECT n FROM rows INDEXED BY rows_by_time WHERE session = ? AND kind = 'interaction' AND ts = ? AND load = ?
         AND data ->> 'type' = ? AND data ->> 'durationMs' = ? AND coalesce(data ->> '$.script.durationMs', 0) < ?`,
    ).get(session, row.ts, load, row.type, row.durationMs, row.script.durationMs);
  if (earlier) updateRow(db, session, earlier.n, row);
  else insertRow(db, session, load, row);
}

export function addPhrase(db: Db, session: number, phrase: string | undefined): void {
  if (!phrase) return;
  sql(db, 'INSERT OR IGNORE INTO phrases (session, text) VALUES (?, ?)').run(session, phraseText(phrase));
}

export function phraseText(phrase: string): string {
  return phrase.slice(0, MAX_PHRASE_CHARS).toLowerCase();
}
