/** Migration N takes a database from `user_version` N to N + 1. A released one is never edited. */
export const MIGRATIONS: readonly string[] = [
  `
  CREATE TABLE sessions (
    n INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    source TEXT NOT NULL,
    profile TEXT,
    origin TEXT NOT NULL,
    url TEXT NOT NULL DEFAULT '',
    title TEXT NOT NULL DEFAULT '',
    started_at INTEGER NOT NULL,
    last_at INTEGER NOT NULL,
    ended_at INTEGER,
    last_seq INTEGER NOT NULL DEFAULT 0,
    row_count INTEGER NOT NULL DEFAULT 0,
    event_count INTEGER NOT NULL DEFAULT 0,
    error_count INTEGER NOT NULL DEFAULT 0
  );
  CREATE INDEX sessions_by_activity ON sessions (last_at);

  CREATE TABLE loads (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    key TEXT NOT NULL,
    n INTEGER NOT NULL,
    PRIMARY KEY (session, key)
  ) WITHOUT ROWID;

  -- rrweb events as JSON lines. An open chunk is plain text; a sealed one has its numbers split off, and is brotli.
  CREATE TABLE chunks (
    n INTEGER PRIMARY KEY,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    load INTEGER NOT NULL,
    snapshot INTEGER NOT NULL,
    sealed INTEGER NOT NULL,
    from_ts INTEGER NOT NULL,
    to_ts INTEGER NOT NULL,
    count INTEGER NOT NULL,
    size INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    nodes BLOB,
    data BLOB NOT NULL
  );
  CREATE INDEX chunks_by_load ON chunks (session, load, n, from_ts, to_ts);
  CREATE INDEX chunks_snapshots ON chunks (session, load, from_ts) WHERE snapshot = 1;
  CREATE INDEX chunks_open ON chunks (session, load, size) WHERE sealed = 0;

  -- Everything else that happened. "data" is JSON, and "detail" is compressed JSON.
  CREATE TABLE rows (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    n INTEGER NOT NULL,
    kind TEXT NOT NULL,
    ts INTEGER NOT NULL,
    load INTEGER NOT NULL,
    tag TEXT,
    problem TEXT,
    fingerprint INTEGER,
    page_key TEXT,
    browser_key TEXT,
    data TEXT NOT NULL,
    detail BLOB
  );
  CREATE UNIQUE INDEX rows_by_id ON rows (session, n);
  CREATE INDEX rows_by_time ON rows (session, kind, ts, n, tag, fingerprint);
  CREATE INDEX rows_problems ON rows (session, ts, n, kind, problem, fingerprint) WHERE problem IS NOT NULL;
  CREATE INDEX rows_by_page_key ON rows (session, page_key) WHERE page_key IS NOT NULL;
  CREATE INDEX rows_by_browser_key ON rows (session, browser_key) WHERE browser_key IS NOT NULL;

  CREATE TABLE blobs (hash TEXT PRIMARY KEY, compressed INTEGER NOT NULL, data BLOB NOT NULL);
  CREATE TABLE assets (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    url TEXT NOT NULL,
    ts INTEGER NOT NULL,
    type TEXT NOT NULL,
    content_type TEXT,
    hash TEXT,
    missing TEXT,
    PRIMARY KEY (session, url, ts)
  ) WITHOUT ROWID;
  CREATE INDEX assets_by_hash ON assets (hash);

  -- The distinct phrases that a session can be found by, in lower case.
  CREATE TABLE phrases (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    text TEXT NOT NULL,
    PRIMARY KEY (session, text)
  ) WITHOUT ROWID;

  CREATE TABLE hosts (profile TEXT PRIMARY KEY, pid INTEGER NOT NULL, socket TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE off_origins (profile TEXT NOT NULL, origin TEXT NOT NULL, PRIMARY KEY (profile, origin)) WITHOUT ROWID;
  `,
];
