import { MAX_TS } from '@peek/protocol/entries';
import { PeekError } from '@peek/protocol/errors';
import { isBlocked } from '@peek/protocol/policy';
import type { SessionInfo, TimeWindow } from '@peek/protocol/rows';
import { REQUEST_HEADER } from '@peek/protocol/server-log';
import { deleteUnusedBlobs } from './assets';
import { type Db, sql } from './db';
import { runningHosts } from './hosts';
import { afterPopup, lastUsed } from './last-used';
import { readBlockedOrigins } from './read-policy';
import { Recording } from './recording';
import { ServerLog } from './server-log';

export interface Access {
  /** Recordings of origins that are off are closed to agents. Their owner still lists, views and deletes them. */
  asOwner?: boolean;
}

export interface SessionQuery extends Access {
  id?: string;
  origin?: string;
  /** Words that must all occur in its titles, URLs, errors, actions or markers. */
  query?: string;
  /** Active at or after this time. */
  from?: number;
  withErrors?: boolean;
  limit?: number;
  offset?: number;
}

type Stored = Omit<SessionInfo, 'live'> & { n: number; closed: number };

const CLOSED = `(EXISTS (SELECT 1 FROM off_origins o WHERE o.profile = s.profile AND o.origin = s.origin)
  OR (source = 'tab' AND origin IN (SELECT value FROM json_each(@blocked))))`;
/** Dated in the future by a clock that has been set back since, and followed by another session. */
const OVERTAKEN = `(last_at > @now AND EXISTS (SELECT 1 FROM sessions later WHERE later.n > s.n AND later.last_at <= @now))`;
const SELECT = `SELECT n, id, source, origin, url, title, started_at AS startedAt, last_at AS lastAt, ended_at AS endedAt,
  event_count AS eventCount, error_count AS errorCount, profile, ${CLOSED} AS closed FROM sessions s`;

/** The most recently active first. */
export function listSessions(db: Db, query: SessionQuery = {}): SessionInfo[] {
  const { asOwner = false, id, origin, from = 0, withErrors = false, limit = -1, offset = 0 } = query;
  const words = query.query?.toLowerCase().split(/\s+/).filter(Boolean) ?? [];
  const stored = sql<Stored>(
    db,
    `${SELECT} WHERE last_at >= @from AND (@asOwner OR NOT closed) AND (@origin IS NULL OR origin = @origin)
       AND (@id IS NULL OR id = @id) AND (NOT @withErrors OR error_count > 0)
       AND NOT EXISTS (SELECT 1 FROM json_each(@words) word
         WHERE NOT EXISTS (SELECT 1 FROM phrases WHERE session = s.n AND instr(text, word.value)))
     ORDER BY last_at DESC, n DESC LIMIT @limit OFFSET @offset`,
  ).all({
    id,
    from,
    origin,
    limit,
    offset,
    asOwner: Number(asOwner),
    withErrors: Number(withErrors),
    words: JSON.stringify(words),
    blocked: blockedOrigins(db),
  });
  const profiles = liveProfiles(db);
  return stored.map((session) => toInfo(session, profiles));
}

export function findSession(db: Db, id: string): SessionInfo | undefined {
  const stored = sql<Stored>(db, `${SELECT} WHERE id = @id`).get({ id, blocked: '[]' });
  return stored && toInfo(stored, liveProfiles(db));
}

/** The session that the person last used, which `latest` names; or the same among the open tabs of one origin. */
export function lastUsedSession(
  db: Db,
  { asOwner = false, liveOn }: Access & { liveOn?: string } = {},
): SessionInfo | undefined {
  const profiles = liveProfiles(db);
  const candidates = () =>
    sql<Stored>(
      db,
      `${SELECT} WHERE (@asOwner OR NOT closed) AND NOT ${OVERTAKEN} AND (@liveOn IS NULL
       OR origin = @liveOn AND ended_at IS NULL AND profile IN (SELECT value FROM json_each(@profiles)))
     ORDER BY last_at DESC, n DESC`,
    ).iterate({
      liveOn,
      profiles: JSON.stringify([...profiles]),
      now: Date.now(),
      asOwner: Number(asOwner),
      blocked: blockedOrigins(db),
    });
  const stored = lastUsed(db, candidates);
  if (!stored || liveOn) return stored && toInfo(stored, profiles);
  return afterPopup(recordingOf(db, stored, asOwner)).info;
}

/** The number of each recording that is open to agents, or of one. Unlike an id, a number is never used again. */
export function openToAgents(db: Db, id?: string): number[] {
  const which = id === undefined ? '' : 'AND id = @id';
  return sql<{ n: number }>(db, `SELECT n FROM sessions s WHERE NOT ${CLOSED} ${which}`)
    .all({ id, blocked: blockedOrigins(db) })
    .map(({ n }) => n);
}

/** `id` is a session's id, a unique prefix of one, or `latest`. */
export function openRecording(db: Db, id = 'latest', { asOwner = false }: Access = {}): Recording {
  const wanted = id === 'latest' ? lastUsedSession(db, { asOwner })?.id : id;
  const matches = sql<Stored>(
    db,
    `${SELECT} WHERE id BETWEEN @wanted AND @wanted || char(1114111) ORDER BY id LIMIT 10`,
  ).all({
    wanted,
    blocked: blockedOrigins(db),
  });
  const [first] = matches;
  if (!first && id === 'latest') {
    throw new PeekError(
      'no_sessions',
      'Nothing has been recorded yet.',
      'Open the app in a browser that has the peek extension: localhost is recorded at once, other sites once they are turned on in the side panel. get_status (`peek status`) tests the set-up.',
    );
  }
  if (!first)
    throw new PeekError(
      'unknown_session',
      `There is no session "${id}".`,
      'Take an id from list_recent_sessions (`peek sessions list`).',
    );
  if (matches.length > 1 && first.id !== wanted) {
    throw new PeekError(
      'ambiguous_session',
      `More than one session starts with "${id}".`,
      'Give more of the id.',
      { candidates: matches.filter((match) => asOwner || !match.closed).map((match) => match.id) },
    );
  }
  if (first.closed && !asOwner) {
    throw new PeekError(
      'origin_off',
      'The user turned this site off, so its recordings are closed.',
      "Only the user can turn it on again, in peek's side panel or, if it is blocked there, in policy.json.",
    );
  }
  return recordingOf(db, first, asOwner);
}

function recordingOf(db: Db, stored: Stored, asOwner: boolean): Recording {
  const neighbours = ({ from = 0, to = MAX_TS }: TimeWindow) =>
    sql<Stored>(
      db,
      `${SELECT} WHERE last_at >= @from AND started_at <= @to AND source = 'tab' AND profile = @profile AND n != @n
         AND (@asOwner OR NOT closed)`,
    )
      .all({
        from,
        to,
        n: stored.n,
        profile: stored.profile,
        asOwner: Number(asOwner),
        blocked: blockedOrigins(db),
      })
      .map((other) => recordingOf(db, other, asOwner));
  return new Recording(db, stored.n, toInfo(stored, liveProfiles(db)), neighbours);
}

export function deleteSessions(db: Db, ids: string[]): void {
  ServerLog.change((log) => {
    const tabs = listSessions(db, { asOwner: true }).filter(({ source }) => source === 'tab');
    const going = new Set(ids);
    const deleted = tabs.filter(({ id }) => going.has(id));
    const requests = deleted.flatMap(({ id }) => {
      const recording = openRecording(db, id, { asOwner: true });
      const calls = recording.rows('request', { tags: ['fetch', 'xhr', 'document'] });
      return calls.flatMap(
        (call) => recording.requestDetail(call.id).responseHeaders?.[REQUEST_HEADER] ?? [],
      );
    });
    log.forget(
      deleted,
      tabs.filter(({ id }) => !going.has(id)),
      requests,
    );
  });
  db.transaction(() => {
    for (const id of ids) sql(db, 'DELETE FROM sessions WHERE id = ?').run(id);
    deleteUnusedBlobs(db);
  }).immediate();
  releaseDisk(db);
}

/** Frees the disk, and leaves none of the deleted text in the database or its log. */
export function releaseDisk(db: Db): void {
  db.exec('PRAGMA incremental_vacuum');
  db.pragma('wal_checkpoint(TRUNCATE)');
}

/** The origins that are turned off in any browser, or that are recorded and blocked. */
export function closedOrigins(db: Db): string[] {
  const off = sql<{ origin: string }>(db, 'SELECT DISTINCT origin FROM off_origins').all();
  return [...off.map(({ origin }) => origin), ...JSON.parse(blockedOrigins(db))];
}

/** The recorded origins that `policy.json` blocks, as JSON. */
function blockedOrigins(db: Db): string {
  const patterns = readBlockedOrigins();
  const recorded =
    patterns.length > 0 ? sql<{ origin: string }>(db, 'SELECT DISTINCT origin FROM sessions').all() : [];
  return JSON.stringify(recorded.map(({ origin }) => origin).filter((origin) => isBlocked(origin, patterns)));
}

function liveProfiles(db: Db): Set<string | null> {
  return new Set(runningHosts(db).map((host) => host.profile));
}

function toInfo({ n: _n, closed: _closed, ...session }: Stored, profiles: Set<string | null>): SessionInfo {
  const live = session.endedAt === null && (session.source === 'headless' || profiles.has(session.profile));
  const cutOff = (!live && session.endedAt === null && session.profile !== null) || undefined;
  // A session that was never ended goes as far as its last entry.
  return { ...session, live, cutOff, endedAt: live ? null : (session.endedAt ?? session.lastAt) };
}
