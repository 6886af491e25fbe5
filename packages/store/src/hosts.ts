import { noteClock } from './clock';
import { type Db, sql } from './db';
import { type Batch, endSession, ingest } from './ingest';

/** The native host that serves one browser profile. */
export interface HostInfo {
  profile: string;
  pid: number;
  socket: string;
}

export function registerHost(db: Db, { profile, pid, socket }: HostInfo): void {
  sql(db, 'INSERT OR REPLACE INTO hosts (profile, pid, socket) VALUES (?, ?, ?)').run(profile, pid, socket);
}

/** Ends its profile's sessions too, unless another host has taken the profile over. */
export function unregisterHost(db: Db, pid: number): void {
  db.transaction(() => {
    const hosts = sql<HostInfo>(db, 'DELETE FROM hosts WHERE pid = ? RETURNING profile').all(pid);
    for (const { profile } of hosts) setOpenSessions(db, profile, []);
  }).immediate();
}

/** A host that failed or was killed leaves its row behind, so the process is looked for too. */
export function runningHosts(db: Db): HostInfo[] {
  return sql<HostInfo>(db, 'SELECT profile, pid, socket FROM hosts')
    .all()
    .filter(({ pid }) => isRunning(pid));
}

/** Mirrors a profile's "off" list, so that it holds while the browser is shut. */
export function setOffOrigins(db: Db, profile: string, origins: string[]): void {
  db.transaction(() => {
    sql(db, 'DELETE FROM off_origins WHERE profile = ?').run(profile);
    for (const origin of origins)
      sql(db, 'INSERT OR IGNORE INTO off_origins (profile, origin) VALUES (?, ?)').run(profile, origin);
  }).immediate();
}

/** Only the extension knows which of its sessions outlived a crash or the last host. */
export function setOpenSessions(db: Db, profile: string, ids: string[]): void {
  db.transaction(() => {
    const open = sql<{ id: string }>(db, 'SELECT id FROM sessions WHERE profile = ? AND ended_at IS NULL');
    for (const { id } of open.all(profile)) if (!ids.includes(id)) endSession(db, id);
    for (const id of ids) sql(db, 'UPDATE sessions SET ended_at = NULL WHERE id = ?').run(id);
  }).immediate();
}

/** Stores a tab's batch, and says whether the session's earlier batches had been deleted. */
export function ingestFromTab(db: Db, batch: Batch): { wasDeleted: boolean } {
  const { id } = batch.session;
  const store = (): { wasDeleted: boolean } => {
    const known = sql<{ last_at: number }>(db, 'SELECT last_at FROM sessions WHERE id = ?').get(id);
    if (!known) noteClock(db);
    ingest(db, batch);
    // A page that dates its events in the future would stay the latest session for good.
    const latest = Math.max(Date.now(), known?.last_at ?? 0);
    sql(db, 'UPDATE sessions SET last_at = min(last_at, ?) WHERE id = ?').run(latest, id);
    return { wasDeleted: batch.seq > 1 && !known };
  };
  return db.transaction(store).immediate();
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
