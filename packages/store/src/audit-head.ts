import { closeSync, openSync } from 'node:fs';
import Database from 'better-sqlite3';
import { ensurePrivateDir, homePath, peekHomeDir } from './paths';

/** The audit log's last entry. Kept apart from the log, it shows when the log's end was cut off. */
export interface AuditHead {
  seq: number;
  hash: string;
}

/**
 * Runs `use` while no other process can. SQLite's lock serves because the system frees it when its
 * holder dies, which a lock file would not do.
 */
export function withAuditHead<T>(
  use: (head: AuditHead | undefined, advance: (head: AuditHead) => void) => T,
): T {
  ensurePrivateDir(peekHomeDir());
  const path = homePath('audit.head');
  closeSync(openSync(path, 'a', 0o600));
  const db = new Database(path, { timeout: 20_000 });
  try {
    return db
      .transaction(() => {
        db.exec(
          'CREATE TABLE IF NOT EXISTS head (one INTEGER PRIMARY KEY, seq INTEGER NOT NULL, hash TEXT NOT NULL)',
        );
        const head = db.prepare<[], AuditHead>('SELECT seq, hash FROM head').get();
        return use(head, ({ seq, hash }) =>
          db.prepare('INSERT OR REPLACE INTO head VALUES (1, ?, ?)').run(seq, hash),
        );
      })
      .immediate();
  } finally {
    db.close();
  }
}
