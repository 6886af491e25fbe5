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

export function addPhrase(db: Db, session: number, phrase: string | undefined): void {
  if (!phrase) return;
  sql(db, 'INSERT OR IGNORE INTO phrases (session, text) VALUES (?, ?)').run(
    session,
    phrase.slice(0, MAX_PHRASE_CHARS).toLowerCase(),
  );
}
