import { isCheckpoint } from '@peek/protocol/checkpoint';
import { MAX_TS } from '@peek/protocol/entries';
import type { eventWithTime } from '@rrweb/types';
import { CORRUPT_EVENTS, checksumOf } from './checksum';
import { compress } from './compress';
import { type Db, sql } from './db';
import { collectTouchedNodes, packNodes, unpackNodes } from './node-index';
import { splitNumbers } from './number-columns';
import { insertRow } from './write-rows';

/** Changes are committed as they come, as open chunks, and merged into one sealed chunk at this size. */
const SEAL_AT_CHARS = 256 * 1024;
const FULL_SNAPSHOT = 2;
const META = 4;

interface Run {
  snapshot: boolean;
  lines: string[];
  size: number;
  count: number;
  from: number;
  to: number;
  nodes: Set<number>;
}

export interface Appended {
  count: number;
  /** Lines that were no rrweb event. */
  refused: number;
  lastTs: number;
}

export function appendEvents(db: Db, session: number, load: number, events: string): Appended {
  const appended: Appended = { count: 0, refused: 0, lastTs: 0 };
  let run = emptyRun();
  const finishRun = (): void => {
    if (run.count > 0) storeRun(db, session, load, run);
    run = emptyRun();
  };
  let previousType: number | undefined;
  for (const line of events.split('\n')) {
    if (!line) continue;
    const event = parseEvent(line, run.nodes);
    if (!event) {
      appended.refused++;
      continue;
    }
    if (event.type === META || (event.type === FULL_SNAPSHOT && previousType !== META)) finishRun();
    previousType = event.type;
    run.lines.push(line);
    run.size += line.length;
    run.count++;
    run.from = Math.min(run.from, event.timestamp);
    run.to = Math.max(run.to, event.timestamp);
    run.snapshot = event.type === FULL_SNAPSHOT;
    if (run.snapshot || run.size >= SEAL_AT_CHARS) finishRun();
    if (!isCheckpoint(event)) appended.count++;
    appended.lastTs = Math.max(appended.lastTs, event.timestamp);
  }
  finishRun();
  return appended;
}

export function sealSession(db: Db, session: number): void {
  const open = sql<{ load: number }>(db, 'SELECT DISTINCT load FROM chunks WHERE session = ? AND sealed = 0');
  for (const { load } of open.all(session))
    insertChunk(db, session, load, takeOpenChunks(db, session, load), true);
}

function emptyRun(): Run {
  return { snapshot: false, lines: [], size: 0, count: 0, from: Infinity, to: 0, nodes: new Set() };
}

function parseEvent(line: string, touched: Set<number>): eventWithTime | undefined {
  try {
    const event: eventWithTime = JSON.parse(line);
    if (!Number.isInteger(event.type) || !Number.isFinite(event.timestamp) || event.timestamp > MAX_TS)
      return undefined;
    collectTouchedNodes(event, touched);
    return event;
  } catch {
    return undefined;
  }
}

function storeRun(db: Db, session: number, load: number, run: Run): void {
  if (run.snapshot) {
    insertChunk(db, session, load, takeOpenChunks(db, session, load), true);
    insertChunk(db, session, load, run, true);
    return;
  }
  const open = sql<{ size: number }>(
    db,
    'SELECT total(size) AS size FROM chunks WHERE session = ? AND load = ? AND sealed = 0',
  ).get(session, load);
  if ((open?.size ?? 0) + run.size < SEAL_AT_CHARS) insertChunk(db, session, load, run, false);
  else insertChunk(db, session, load, merge(takeOpenChunks(db, session, load), run), true);
}

function merge(into: Run, next: Run): Run {
  into.lines.push(next.lines.join('\n'));
  into.size += next.size;
  into.count += next.count;
  into.from = Math.min(into.from, next.from);
  into.to = Math.max(into.to, next.to);
  for (const node of next.nodes) into.nodes.add(node);
  return into;
}

function takeOpenChunks(db: Db, session: number, load: number): Run {
  const chunks = sql<{
    n: number;
    from: number;
    to: number;
    count: number;
    size: number;
    checksum: number;
    nodes: Buffer;
    data: Buffer;
  }>(
    db,
    `DELETE FROM chunks INDEXED BY chunks_open WHERE session = ? AND load = ? AND sealed = 0
     RETURNING n, from_ts AS "from", to_ts AS "to", count, size, checksum, nodes, data`,
  ).all(session, load);
  const isSound = (chunk: (typeof chunks)[number]): boolean => {
    if (checksumOf(chunk) === chunk.checksum) return true;
    insertRow(db, session, load, { kind: 'gap', ts: chunk.from, to: chunk.to, ...CORRUPT_EVENTS });
    return false;
  };
  return chunks
    .filter(isSound)
    .sort((a, b) => a.n - b.n)
    .map(
      (chunk): Run => ({
        ...chunk,
        snapshot: false,
        lines: [chunk.data.toString()],
        nodes: new Set(unpackNodes(chunk.nodes)),
      }),
    )
    .reduce(merge, emptyRun());
}

function insertChunk(db: Db, session: number, load: number, run: Run, sealed: boolean): void {
  if (run.count === 0) return;
  const text = Buffer.from(run.lines.join('\n'));
  const stored = { nodes: packNodes(run.nodes), data: sealed ? compress(splitNumbers(text)) : text };
  sql(
    db,
    'INSERT INTO chunks (session, load, snapshot, sealed, from_ts, to_ts, count, size, checksum, nodes, data) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)',
  ).run(
    session,
    load,
    Number(run.snapshot),
    Number(sealed),
    run.from,
    run.to,
    run.count,
    run.size,
    checksumOf(stored),
    stored.nodes,
    stored.data,
  );
}
