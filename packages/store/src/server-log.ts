import { closeSync, existsSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type { ServerLine } from '@peek/protocol/entries';
import { isLoopback } from '@peek/protocol/origins';
import type { Retention } from '@peek/protocol/policy';
import type { SessionInfo } from '@peek/protocol/rows';
import { connect, type Db, sql } from './db';
import { ensurePrivateDir, homePath } from './paths';

/** The output of servers under `peek run`. It has a file of its own, so that a flood never holds up a recording. */

const VERSION = 1;
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS runs (
    n INTEGER PRIMARY KEY AUTOINCREMENT, pid INTEGER NOT NULL, dir TEXT NOT NULL, ports TEXT NOT NULL DEFAULT '[]',
    started_at INTEGER NOT NULL, ended_at INTEGER
  );
  CREATE TABLE IF NOT EXISTS lines (
    n INTEGER PRIMARY KEY, run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE, ts INTEGER NOT NULL,
    request TEXT, text TEXT NOT NULL, frames TEXT NOT NULL, code TEXT
  );
  CREATE INDEX IF NOT EXISTS lines_by_time ON lines (ts);
  CREATE INDEX IF NOT EXISTS lines_by_request ON lines (request) WHERE request IS NOT NULL;`;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Its share of the store's bound. */
const SHARE = 0.05;
const MAX_READ = 200;
/** The server's own output waits for a write, so a locked file is not waited for. */
const BUSY_MS = 100;
/** Output that follows a reply by this much is still the request's. */
export const AFTER_REPLY_MS = 250;

export interface ServerRun {
  n: number;
  pid: number;
  dir: string;
  ports: number[];
  startedAt: number;
  endedAt: number | null;
}

export type StoredLine = Omit<ServerLine, 'join'> & { run: number; request?: string };

export class ServerLog {
  private constructor(private readonly db: Db) {}

  static create(): ServerLog {
    const path = homePath('server.db');
    ensurePrivateDir(dirname(path));
    closeSync(openSync(path, 'a', 0o600));
    const db = connect(path, false);
    if (Number(db.pragma('user_version', { simple: true })) > VERSION)
      throw new Error(`${path} is from a newer peek`);
    for (const pragma of [
      'auto_vacuum = INCREMENTAL',
      'journal_mode = WAL',
      'synchronous = NORMAL',
      'secure_delete = ON',
    ])
      db.pragma(pragma);
    db.exec(SCHEMA);
    for (const pragma of [`user_version = ${VERSION}`, 'cache_size = -2000', `busy_timeout = ${BUSY_MS}`])
      db.pragma(pragma);
    return new ServerLog(db);
  }

  /** Gives nothing where `peek run` was never used, or its file cannot be read. */
  static read<T>(read: (log: ServerLog) => T): T | undefined {
    let db: Db | undefined;
    try {
      db = existsSync(homePath('server.db')) ? connect(homePath('server.db'), true) : undefined;
      return db && read(new ServerLog(db));
    } catch {
      return undefined;
    } finally {
      db?.close();
    }
  }

  static change(change: (log: ServerLog) => void): void {
    if (!existsSync(homePath('server.db'))) return;
    const log = ServerLog.create();
    try {
      log.db.pragma('busy_timeout = 10000');
      change(log);
    } finally {
      log.db.close();
    }
  }

  startRun(dir: string): number {
    const added = sql(this.db, 'INSERT INTO runs (pid, dir, started_at) VALUES (?, ?, ?)').run(
      process.pid,
      dir,
      Date.now(),
    );
    return Number(added.lastInsertRowid);
  }

  endRun(run: number): void {
    sql(this.db, 'UPDATE runs SET ended_at = ? WHERE n = ?').run(Date.now(), run);
    this.db.close();
  }

  add(run: number, ports: number[], lines: Omit<StoredLine, 'run'>[]): void {
    const insert = sql(
      this.db,
      'INSERT INTO lines (run, ts, request, text, frames, code) VALUES (?, ?, ?, ?, ?, ?)',
    );
    this.db.transaction(() => {
      sql(this.db, 'UPDATE runs SET ports = ? WHERE n = ?').run(JSON.stringify(ports), run);
      for (const { ts, request, text, frames, code } of lines)
        insert.run(run, ts, request, text, JSON.stringify(frames), code);
    })();
  }

  /** The runs that were going at a time. */
  runsAt(ts: number): ServerRun[] {
    const columns = 'n, pid, dir, ports, started_at AS startedAt, ended_at AS endedAt';
    return sql<Omit<ServerRun, 'ports'> & { ports: string }>(
      this.db,
      `SELECT ${columns} FROM runs WHERE started_at <= @ts AND coalesce(ended_at, @ts) >= @ts`,
    )
      .all({ ts })
      .map((run) => ({ ...run, ports: JSON.parse(run.ports) }));
  }

  ofRequest(id: string): StoredLine[] {
    return this.lines('request = ?', id);
  }

  /** The lines that no request has claimed. */
  between(from: number, to: number): StoredLine[] {
    return this.lines('request IS NULL AND ts BETWEEN ? AND ?', from, to);
  }

  prune({ maxDays, maxMegabytes }: Retention): void {
    const { db } = this;
    const oldest = Date.now() - maxDays * DAY_MS;
    sql(db, 'DELETE FROM lines WHERE ts < ?').run(oldest);
    sql(db, 'DELETE FROM runs WHERE ended_at < ?').run(oldest);
    const size = (name: string) => Number(db.pragma(name, { simple: true }));
    const isOver = () =>
      (size('page_count') - size('freelist_count')) * size('page_size') > maxMegabytes * 1_000_000 * SHARE;
    // Chatter goes before errors do.
    for (const which of ["frames = '[]'", 'true']) {
      const oldestPart = sql(
        db,
        `DELETE FROM lines WHERE n IN (SELECT n FROM lines WHERE ${which} ORDER BY n LIMIT 500)`,
      );
      while (isOver() && oldestPart.run().changes > 0);
    }
    db.exec('PRAGMA incremental_vacuum');
  }

  /** Deletes the lines of some requests, and what else was logged while their sessions were recorded, but for what a kept session's own server logged in its time. */
  forget(deleted: SessionInfo[], kept: SessionInfo[], requests: string[]): void {
    sql(this.db, 'DELETE FROM lines WHERE request IN (SELECT value FROM json_each(?))').run(
      JSON.stringify(requests),
    );
    const spanOf = ({ startedAt, lastAt, origin }: SessionInfo) => [
      startedAt - 1_000,
      lastAt + 1_000,
      portOf(origin),
    ];
    const serves = (span: string) =>
      `EXISTS (SELECT 1 FROM runs, json_each(runs.ports) port WHERE runs.n = run AND port.value = ${span})`;
    const remove = sql(
      this.db,
      `DELETE FROM lines WHERE ts BETWEEN ? AND ? AND NOT EXISTS (SELECT 1 FROM json_each(?) kept
         WHERE ts BETWEEN kept.value ->> 0 AND kept.value ->> 1 AND (${serves('kept.value ->> 2')} OR NOT ${serves('?')}))`,
    );
    const others = JSON.stringify(kept.filter(({ origin }) => isLoopback(origin)).map(spanOf));
    for (const [from, to, port] of deleted.map(spanOf)) remove.run(from, to, others, port);
    this.db.exec('PRAGMA incremental_vacuum');
    this.db.pragma('wal_checkpoint(TRUNCATE)');
  }

  private lines(where: string, ...values: unknown[]): StoredLine[] {
    return sql<{ run: number; ts: number; text: string; frames: string; code: string | null }>(
      this.db,
      `SELECT run, ts, text, frames, code FROM lines WHERE ${where} ORDER BY frames = '[]', n LIMIT ${MAX_READ}`,
    )
      .all(...values)
      .map((line) => ({ ...line, frames: JSON.parse(line.frames), code: line.code ?? undefined }))
      .sort((a, b) => a.ts - b.ts);
  }
}

export function portOf(url: string): number {
  const { port, protocol } = URL.canParse(url) ? new URL(url) : { port: '0', protocol: '' };
  return Number(port || (protocol === 'https:' ? 443 : 80));
}
