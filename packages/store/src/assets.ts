import { createHash } from 'node:crypto';
import type { EntryOf } from '@peek/protocol/entries';
import { compress, decompress } from './compress';
import { type Db, sql } from './db';

export interface AssetInfo {
  url: string;
  ts: number;
  type: EntryOf<'asset'>['type'];
  contentType: string | null;
  hash: string | null;
  /** Why its content was not kept. */
  missing: string | null;
}

export interface Asset extends AssetInfo {
  content: Buffer | undefined;
}

const COLUMNS = 'url, ts, type, content_type AS contentType, hash, missing';

type Described = Omit<EntryOf<'asset'>, 'kind' | 'type'> & { type: AssetInfo['type'] | 'state' };

export function insertAsset(
  db: Db,
  session: number,
  entry: Described,
  content = entry.base64 === undefined ? undefined : Buffer.from(entry.base64, 'base64'),
): void {
  const hash = content && createHash('sha256').update(content).digest('hex');
  if (content && !sql(db, 'SELECT 1 FROM blobs WHERE hash = ?').get(hash)) {
    const compressed =
      entry.type !== 'font' && (entry.type !== 'image' || Boolean(entry.contentType?.includes('svg')));
    sql(db, 'INSERT INTO blobs (hash, compressed, data) VALUES (?, ?, ?)').run(
      hash,
      Number(compressed),
      compressed ? compress(content) : content,
    );
  }
  sql(
    db,
    'INSERT OR REPLACE INTO assets (session, url, ts, type, content_type, hash, missing) VALUES (?, ?, ?, ?, ?, ?, ?)',
  ).run(session, entry.url, entry.ts, entry.type, entry.contentType, hash, entry.missing);
}

/** The version that was current at `ts`, or else the first one after it. */
export function findAsset(db: Db, session: number, url: string, ts: number): AssetInfo | undefined {
  return sql<AssetInfo>(
    db,
    `SELECT ${COLUMNS} FROM assets WHERE session = ? AND url = ? AND type != 'state' ORDER BY ts > ?, abs(ts - ?) LIMIT 1`,
  ).get(session, url, ts, ts);
}

export function readAsset(db: Db, session: number, url: string, ts: number): Asset | undefined {
  const info = findAsset(db, session, url, ts);
  return info && { ...info, content: readBlob(db, info.hash) };
}

export function readBlob(db: Db, hash: string | null): Buffer | undefined {
  const blob = sql<{ compressed: number; data: Buffer }>(
    db,
    'SELECT compressed, data FROM blobs WHERE hash = ?',
  ).get(hash);
  return blob?.compressed ? decompress(blob.data) : blob?.data;
}

export function listAssets(db: Db, session: number): AssetInfo[] {
  return sql<AssetInfo>(
    db,
    `SELECT ${COLUMNS} FROM assets WHERE session = ? AND type != 'state' ORDER BY ts`,
  ).all(session);
}

export function deleteUnusedBlobs(db: Db): void {
  sql(db, 'DELETE FROM blobs WHERE NOT EXISTS (SELECT 1 FROM assets WHERE assets.hash = blobs.hash)').run();
}
