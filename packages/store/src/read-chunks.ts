import type { TimeWindow } from '@peek/protocol/rows';
import type { eventWithTime } from '@rrweb/types';
import { checksumOf } from './checksum';
import { decompress } from './compress';
import { type Db, sql } from './db';
import { unpackNodes } from './node-index';
import { joinNumbers } from './number-columns';

/** A stretch of one load's rrweb events: a Meta with its FullSnapshot, or the changes in between. */
export interface ChunkInfo {
  n: number;
  load: number;
  snapshot: 0 | 1;
  from: number;
  to: number;
  count: number;
  /** Characters of JSON. */
  size: number;
}

const COLUMNS = 'n, load, snapshot, from_ts AS "from", to_ts AS "to", count, size';

/** The chunks that overlap a window, in the order of their events within each load. */
export function listChunks(
  db: Db,
  session: number,
  { from = 0, to = Number.MAX_SAFE_INTEGER, load }: TimeWindow & { load?: number },
): ChunkInfo[] {
  return sql<ChunkInfo>(
    db,
    `SELECT ${COLUMNS} FROM chunks INDEXED BY chunks_by_load
     WHERE session = @session ${load === undefined ? '' : 'AND load = @load'} AND to_ts >= @from AND from_ts <= @to ORDER BY load, n`,
  ).all({ session, load, from, to });
}

/** The last snapshot at or before `ts` and the changes up to `ts`; or, before the load's first snapshot, nothing. */
export function chunksAt(db: Db, session: number, load: number, ts: number): ChunkInfo[] {
  return sql<ChunkInfo>(
    db,
    `SELECT ${COLUMNS} FROM chunks INDEXED BY chunks_by_load
     WHERE session = @session AND load = @load AND from_ts <= @ts AND n >= (
       SELECT n FROM chunks INDEXED BY chunks_snapshots
       WHERE session = @session AND load = @load AND snapshot = 1 AND from_ts <= @ts ORDER BY from_ts DESC, n DESC LIMIT 1)
     ORDER BY n`,
  ).all({ session, load, ts });
}

/** One JSON text per line. Throws if the chunk is corrupt. */
export function chunkText(db: Db, chunk: ChunkInfo): string {
  const { sealed, checksum, nodes, data } = sql(
    db,
    'SELECT sealed, checksum, nodes, data FROM chunks WHERE n = ?',
  ).get(chunk.n) as { sealed: number; checksum: number; nodes: Buffer; data: Buffer };
  if (checksumOf({ nodes, data }) !== checksum) throw new Error(`Chunk ${chunk.n} is corrupt.`);
  return (sealed ? joinNumbers(decompress(data)) : data).toString();
}

export function parseEvents(text: string): eventWithTime[] {
  return JSON.parse(`[${text.replaceAll('\n', ',')}]`);
}

/** Parses only the events that name one of these nodes. Ids that are added meanwhile count for the events that follow. */
export function* parseEventsNaming(text: string, ids: ReadonlySet<number>): Generator<eventWithTime> {
  const named = /[iI]d"\s*:\s*(\d+)/g;
  for (let match = named.exec(text); match; match = named.exec(text)) {
    if (!ids.has(Number(match[1]))) continue;
    const end = text.indexOf('\n', match.index);
    named.lastIndex = end < 0 ? text.length : end;
    yield JSON.parse(text.slice(text.lastIndexOf('\n', match.index) + 1, named.lastIndex));
  }
}

/** The sorted keys of a chunk's node index. */
export function chunkNodes(db: Db, chunk: ChunkInfo): Int32Array {
  const { nodes } = sql(db, 'SELECT nodes FROM chunks WHERE n = ?').get(chunk.n) as { nodes: Buffer };
  return unpackNodes(nodes);
}
