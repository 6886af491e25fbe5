import { type StoredState, storedStateSchema } from '@peek/protocol/stored-state';
import { insertAsset, readBlob } from './assets';
import { type Db, sql } from './db';

/** What page loads found stored. It is kept like a file, so equal states take the room of one. */

export interface StatePart {
  load: number;
  ts: number;
  state: StoredState;
}

/** A load keeps the first that it says of each part, since a page may give its load again. */
export function insertState(
  db: Db,
  session: number,
  load: number,
  { ts, state }: Omit<StatePart, 'load'>,
): void {
  const url = `${load} ${state.databases ? JSON.stringify(state.databases[0]?.name) : 'web'}`;
  if (sql(db, 'SELECT 1 FROM assets WHERE session = ? AND url = ?').get(session, url)) return;
  insertAsset(db, session, { url, ts, type: 'state' }, Buffer.from(JSON.stringify(state)));
}

/** Those of one load, or of all. */
export function* readStates(db: Db, session: number, load?: number): Generator<StatePart> {
  const parts = sql<{ load: number; ts: number; hash: string }>(
    db,
    `SELECT CAST(url AS INTEGER) AS load, ts, hash FROM assets
     WHERE session = ? AND type = 'state' AND url GLOB ? ORDER BY ts`,
  ).all(session, load === undefined ? '*' : `${load} *`);
  for (const { hash, ...part } of parts)
    yield {
      ...part,
      state: storedStateSchema.parse(JSON.parse(String(readBlob(db, hash) ?? '{"cut":true}'))),
    };
}
