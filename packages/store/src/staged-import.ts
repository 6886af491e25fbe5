import type { BundleHeader } from '@peek/protocol/bundle';
import type { Entry } from '@peek/protocol/entries';
import type { SessionInfo } from '@peek/protocol/rows';
import { type Db, dbPath, openDb, openScratchDb, sql } from './db';
import { endSession, ingest, loadNumber } from './ingest';
import { findSession, openRecording } from './sessions';
import { wasShortened } from './shorten';
import { addPhrase } from './write-rows';

/** The one session of a scratch database. */
const STAGED = 1;

export type ImportOutcome = 'imported' | 'updated' | 'already-there';

/**
 * Builds a session apart from the store, and copies it over in one step. A file that fails half-way
 * leaves the store untouched, and hosts are not locked out while it is read.
 */
export class StagedImport {
  private readonly db: Db = openScratchDb();
  private seq = 0;

  add(entries: Entry[]): void {
    ingest(this.db, { session: { id: 'staged', source: 'import', origin: '' }, seq: ++this.seq, entries });
  }

  /** Keeps the load numbers, and so the refs, of an exported session. */
  reserveLoads(keys: string[]): void {
    this.add([]);
    for (const key of keys) loadNumber(this.db, STAGED, key);
  }

  /** A session that is there already is replaced only by a later export of itself, and only if it is an import too. */
  commit(
    exportedId: string,
    origin: string,
    facts?: BundleHeader['session'],
  ): { outcome: ImportOutcome; session: SessionInfo } {
    endSession(this.db, 'staged');
    sql(this.db, 'UPDATE sessions SET origin = ?').run(origin);
    if (facts) {
      const { url, title, startedAt, lastAt, endedAt, phrases } = facts;
      sql(this.db, 'UPDATE sessions SET url = ?, title = ?, started_at = ?, last_at = ?, ended_at = ?').run(
        url,
        title,
        startedAt,
        lastAt,
        endedAt ?? lastAt,
      );
      for (const phrase of phrases) addPhrase(this.db, STAGED, phrase);
    }
    const store = openDb();
    try {
      const id = this.idIn(store, exportedId, facts?.lastAt ?? 0);
      sql(this.db, 'UPDATE sessions SET id = ?').run(id);
      this.db.prepare('ATTACH ? AS store').run(dbPath());
      this.db.pragma('store.secure_delete = ON');
      const outcome = this.db.transaction(() => this.copy(id)).immediate();
      return { outcome, session: openRecording(store, id, { asOwner: true }).info };
    } finally {
      store.close();
    }
  }

  close(): void {
    this.db.close();
  }

  /** An earlier import may hold the part that has been pruned from a later export, so that one goes beside it. */
  private idIn(store: Db, id: string, lastAt: number): string {
    const earlier = findSession(store, id);
    const wouldLose =
      earlier?.source === 'import' && earlier.lastAt < lastAt && wasShortened(this.db, 'staged');
    return wouldLose ? `${id}-${lastAt}` : id;
  }

  private copy(id: string): ImportOutcome {
    const { db } = this;
    const replaced = db
      .prepare(
        "DELETE FROM store.sessions WHERE id = ? AND source = 'import' AND last_at < (SELECT last_at FROM main.sessions)",
      )
      .run(id).changes;
    if (db.prepare('SELECT 1 FROM store.sessions WHERE id = ?').get(id)) return 'already-there';
    const columnsOf = (table: string, ...without: string[]): string =>
      db
        .prepare<[string], string>("SELECT name FROM pragma_table_info(?, 'main')")
        .pluck()
        .all(table)
        .filter((name) => !without.includes(name))
        .join();
    const sessionColumns = columnsOf('sessions', 'n');
    const session = db
      .prepare(`INSERT INTO store.sessions (${sessionColumns}) SELECT ${sessionColumns} FROM main.sessions`)
      .run().lastInsertRowid;
    db.exec('INSERT OR IGNORE INTO store.blobs SELECT * FROM main.blobs');
    for (const table of ['loads', 'chunks', 'rows', 'assets', 'phrases']) {
      // Chunks are numbered across sessions, and their numbers keep their order.
      const [columns, order] =
        table === 'chunks'
          ? [columnsOf(table, 'session', 'n'), 'ORDER BY n']
          : [columnsOf(table, 'session'), ''];
      db.prepare(
        `INSERT INTO store.${table} (session, ${columns}) SELECT ?, ${columns} FROM main.${table} ${order}`,
      ).run(session);
    }
    return replaced ? 'updated' : 'imported';
  }
}
