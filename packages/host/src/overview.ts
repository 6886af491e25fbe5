import { type FeedItem, MAX_FEED_ITEMS, type Overview } from '@peek/protocol/overview';
import type { ProblemRow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Db } from '@peek/store/db';
import { readPolicy } from '@peek/store/read-policy';
import { findSession, listSessions, openRecording } from '@peek/store/sessions';
import { storeBytes } from '@peek/store/stored-bytes';
import { markedSource } from './marked-source';

const MAX_TEXT_CHARS = 300;
/** The panel asks every second, so repeats are counted among this many of the latest problems. */
const PROBLEMS_READ = 1_000;

export function overview(db: Db, { origin, sessionId }: { origin?: string; sessionId?: string }): Overview {
  const { policy, fault } = readPolicy();
  return {
    bytes: storeBytes(db),
    retention: policy?.retention,
    policyFault: fault,
    recordings: origin ? tabSessionIds(db, origin).length : 0,
    feed: sessionId && findSession(db, sessionId) ? feedOf(db, sessionId) : [],
  };
}

/** Of every profile. An import is not the site's recording, wherever it was made. */
export function tabSessionIds(db: Db, origin: string): string[] {
  return listSessions(db, { origin, asOwner: true }).flatMap(({ id, source }) =>
    source === 'tab' ? id : [],
  );
}

function feedOf(db: Db, sessionId: string): FeedItem[] {
  const recording = openRecording(db, sessionId, { asOwner: true });
  const [oldest] = recording.problems({ newestFirst: true, offset: PROBLEMS_READ - 1, limit: 1 });
  return recording
    .problemGroups({ from: oldest?.ts })
    .flatMap(({ id, problem: kind, count, firstTs }) => {
      const row = recording.row(id) as ProblemRow;
      const text = textOf(row, recording.info.origin);
      return text === undefined
        ? []
        : {
            sessionId,
            id,
            ts: row.ts,
            kind,
            count,
            key: `${firstTs} ${kind} ${text.slice(0, MAX_TEXT_CHARS)}`,
            text: clip(text, MAX_TEXT_CHARS),
            source: row.kind === 'marker' ? markedSource(recording, row) : undefined,
          };
    })
    .sort((a, b) => b.ts - a.ts)
    .slice(0, MAX_FEED_ITEMS);
}

function textOf(row: ProblemRow, origin: string): string | undefined {
  if (row.kind === 'console') return row.message;
  if (row.kind === 'marker') return row.note || row.target?.name || 'No note';
  if (row.kind !== 'request') return undefined;
  const address = row.url.startsWith(`${origin}/`) ? row.url.slice(origin.length) : row.url;
  return `${row.method} ${clip(address, MAX_TEXT_CHARS / 2)} → ${row.failure ?? row.graphqlError ?? row.status}`;
}
