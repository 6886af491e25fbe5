import { closeSync, existsSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { messageOf, PeekError } from '@peek/protocol/errors';
import type Database from 'better-sqlite3';
import { MIGRATIONS } from './migrations';
import { ensurePrivateDir, homePath } from './paths';
import { storageFault } from './storage-fault';

export type Db = Database.Database;

export interface OpenOptions {
  /** Defaults to `sessions.db` under `PEEK_HOME`; `:memory:` keeps nothing. */
  path?: string;
  /** A reader never creates or migrates the file. Where there is none yet, it gets an empty database. */
  readonly?: boolean;
}

export function dbPath(): string {
  return homePath('sessions.db');
}

export function openDb({ path = dbPath(), readonly = false }: OpenOptions = {}): Db {
  refuseCrashingDriver();
  if (path === ':memory:' || (readonly && !existsSync(path))) return migrate(connect(':memory:', false));
  let db: Db | undefined;
  try {
    if (!readonly) {
      ensurePrivateDir(dirname(path));
      // SQLite gives its side files the mode of this one.
      closeSync(openSync(path, 'a', 0o600));
    }
    db = connect(path, readonly);
    const version = versionOf(db);
    if (version > MIGRATIONS.length) {
      throw new PeekError(
        'newer_database',
        `${path} was written by a newer peek (format ${version}; this one reads up to ${MIGRATIONS.length}). It was left untouched.`,
        'Upgrade peek, or set PEEK_HOME to another folder.',
      );
    }
    if (!readonly) {
      if (version === 0) db.pragma('auto_vacuum = INCREMENTAL');
      db.pragma('journal_mode = WAL');
      db.pragma('synchronous = NORMAL');
      db.pragma('secure_delete = ON');
      // Open chunks use the same pages over and over, and a checkpoint copies only the last of each.
      db.pragma('wal_autocheckpoint = 4000');
      // A writer seldom returns to a page, so the driver's 16 MB would only fill up.
      db.pragma('cache_size = -2000');
      return migrate(db);
    }
    if (version === MIGRATIONS.length) return db;
    db.close();
    if (version === 0) return openDb({ path: ':memory:' });
    throw new PeekError(
      'older_database',
      `${path} is in an older format.`,
      'Run `peek init`, or restart the browser, to upgrade it.',
    );
  } catch (error) {
    db?.close();
    if (error instanceof PeekError) throw error;
    const fault = storageFault(error, path);
    if (fault && fault.code !== 'database_damaged') throw fault;
    throw new PeekError(
      'database_unreadable',
      `${path} cannot be opened: ${messageOf(error)}.`,
      'Check that it is a peek database and that its folder is yours to write to, or set PEEK_HOME to another folder.',
    );
  }
}

/** A database that spills to a nameless file, which the system removes however this process ends. */
export function openScratchDb(): Db {
  refuseCrashingDriver();
  return migrate(connect('', false));
}

const statements = new WeakMap<Db, Map<string, Database.Statement>>();

/** A prepared statement, compiled once per connection. */
export function sql<Result = unknown>(db: Db, text: string): Database.Statement<unknown[], Result> {
  const known = statements.get(db) ?? new Map<string, Database.Statement>();
  statements.set(db, known);
  const statement = known.get(text) ?? db.prepare(text);
  known.set(text, statement);
  return statement as Database.Statement<unknown[], Result>;
}

export function connect(path: string, readonly: boolean): Db {
  // Loaded here, so that a server starts without it.
  const Driver: typeof Database = createRequire(import.meta.url)('better-sqlite3');
  const db = new Driver(path, { readonly, timeout: 10_000 });
  db.pragma('foreign_keys = ON');
  // SQLite's own lower() and LIKE fold ASCII only.
  db.function('has_text', { deterministic: true }, (text, part) =>
    Number(String(text).toLowerCase().includes(String(part))),
  );
  return db;
}

function versionOf(db: Db): number {
  return Number(db.pragma('user_version', { simple: true }));
}

function migrate(db: Db): Db {
  if (versionOf(db) === MIGRATIONS.length) return db;
  // The version is read again under the lock, since two hosts can start at once.
  db.transaction(() => {
    for (const migration of MIGRATIONS.slice(versionOf(db))) db.exec(migration);
    db.pragma(`user_version = ${MIGRATIONS.length}`);
  }).immediate();
  return db;
}

/** better-sqlite3 13 takes Node 20 down with a segmentation fault, which nothing can catch. */
function refuseCrashingDriver(): void {
  if (Number.parseInt(process.versions.node, 10) >= 22) return;
  const { version }: { version: string } = createRequire(import.meta.url)('better-sqlite3/package.json');
  if (Number.parseInt(version, 10) < 13) return;
  throw new PeekError(
    'unsupported_node',
    `better-sqlite3 ${version} needs Node 22, and this is Node ${process.versions.node}.`,
    'Install peek again with this Node, which picks version 12, or run it with Node 22 or later.',
  );
}
