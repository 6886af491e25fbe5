import { type Db, sql } from './db';

/** The native host that serves one browser profile. */
export interface HostInfo {
  profile: string;
  pid: number;
  socket: string;
}

export function registerHost(db: Db, { profile, pid, socket }: HostInfo): void {
  sql(db, 'INSERT OR REPLACE INTO hosts (profile, pid, socket) VALUES (?, ?, ?)').run(profile, pid, socket);
}

export function unregisterHost(db: Db, pid: number): void {
  sql(db, 'DELETE FROM hosts WHERE pid = ?').run(pid);
}

/** A host that was killed leaves its row behind, so the process is looked for too. */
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

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
