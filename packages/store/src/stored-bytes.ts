import { type Db, sql } from './db';

/** What a row's fixed columns and index entries take. */
const ROW_OVERHEAD_BYTES = 100;

/** SQL for about what one chunk, and one row, takes. */
export const CHUNK_BYTES = `length(data) + length(nodes) + ${ROW_OVERHEAD_BYTES}`;
export const ROW_BYTES = `octet_length(data) + coalesce(length(detail), 0) + ${ROW_OVERHEAD_BYTES}`;

const SESSION = '(SELECT n FROM sessions WHERE id = @id)';

export function storeBytes(db: Db): number {
  const pages = (name: string): number => Number(db.pragma(name, { simple: true }));
  return (pages('page_count') - pages('freelist_count')) * pages('page_size');
}

export function assetBytes(db: Db): number {
  return sql(db, 'SELECT total(length(data)) FROM blobs').pluck().get() as number;
}

/** Of a session's chunks and rows. */
export function ownBytes(db: Db, id: string): number {
  return sql(
    db,
    `SELECT (SELECT total(${CHUNK_BYTES}) FROM chunks WHERE session = ${SESSION})
          + (SELECT total(${ROW_BYTES}) FROM rows WHERE session = ${SESSION})`,
  )
    .pluck()
    .get({ id }) as number;
}

/** An asset is freed by the last session that uses it; `releasedUses` counts the uses that a plan has given up. */
export function releasedAssetBytes(db: Db, id: string, releasedUses: Map<string, number>): number {
  const assets = sql<{ hash: string; bytes: number; uses: number }>(
    db,
    `SELECT hash, length(data) AS bytes, (SELECT count(*) FROM assets other WHERE other.hash = blobs.hash) AS uses
     FROM assets JOIN blobs USING (hash) WHERE session = ${SESSION}`,
  ).all({ id });
  let freed = 0;
  for (const { hash, bytes, uses } of assets) {
    releasedUses.set(hash, (releasedUses.get(hash) ?? 0) + 1);
    if (releasedUses.get(hash) === uses) freed += bytes;
  }
  return freed;
}
