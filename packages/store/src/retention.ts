import type { Retention } from '@peek/protocol/policy';
import { type Db, sql } from './db';
import { deleteSessions, listSessions } from './sessions';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface Prunable {
  id: string;
  origin: string;
  lastAt: number;
  /** About what deleting it frees, assets that no other session uses included. */
  bytes: number;
  reason: 'age' | 'size';
}

export function storeBytes(db: Db): number {
  const pages = (name: string): number => Number(db.pragma(name, { simple: true }));
  return (pages('page_count') - pages('freelist_count')) * pages('page_size');
}

/** What brings the store within its bounds, oldest first. Never a live session, an import or one with a marker. */
export function planPrune(db: Db, { maxMegabytes, maxDays }: Retention, now = Date.now()): Prunable[] {
  let excess = storeBytes(db) - maxMegabytes * 1_000_000;
  const plan: Prunable[] = [];
  const releasedUses = new Map<string, number>();
  for (const { id, origin, lastAt, live, source } of listSessions(db, { asOwner: true }).reverse()) {
    const tooOld = lastAt < now - maxDays * DAY_MS;
    if (!tooOld && excess <= 0) break;
    if (live || source === 'import' || hasMarker(db, id)) continue;
    const bytes = ownBytes(db, id) + releasedAssetBytes(db, id, releasedUses);
    excess -= bytes;
    plan.push({ id, origin, lastAt, bytes, reason: tooOld ? 'age' : 'size' });
  }
  return plan;
}

export function prune(db: Db, retention: Retention): Prunable[] {
  const pruned: Prunable[] = [];
  // Sizes are estimates, so plan again until the real size is within the bound.
  for (let plan = planPrune(db, retention); plan.length > 0; plan = planPrune(db, retention)) {
    deleteSessions(
      db,
      plan.map(({ id }) => id),
    );
    pruned.push(...plan);
  }
  return pruned;
}

const SESSION = '(SELECT n FROM sessions WHERE id = @id)';

function hasMarker(db: Db, id: string): boolean {
  return (
    sql(db, `SELECT 1 FROM rows WHERE session = ${SESSION} AND kind = 'marker'`).get({ id }) !== undefined
  );
}

/** What a row's fixed columns and index entries take. */
const ROW_OVERHEAD_BYTES = 100;

function ownBytes(db: Db, id: string): number {
  return sql(
    db,
    `SELECT (SELECT total(length(data) + length(nodes) + ${ROW_OVERHEAD_BYTES}) FROM chunks WHERE session = ${SESSION})
          + (SELECT total(octet_length(data) + coalesce(length(detail), 0) + ${ROW_OVERHEAD_BYTES}) FROM rows WHERE session = ${SESSION})`,
  )
    .pluck()
    .get({ id }) as number;
}

/** An asset is freed by the last session that uses it; `releasedUses` counts the uses that the plan has given up. */
function releasedAssetBytes(db: Db, id: string, releasedUses: Map<string, number>): number {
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
