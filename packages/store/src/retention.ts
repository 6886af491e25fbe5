import type { Retention } from '@peek/protocol/policy';
import type { SessionInfo } from '@peek/protocol/rows';
import { clockShifts, noteClock } from './clock';
import { type Db, sql } from './db';
import { planShortening } from './plan-shortening';
import { ServerLog } from './server-log';
import { deleteSessions, listSessions, releaseDisk } from './sessions';
import { type Stretch, shorten } from './shorten';
import { ownBytes, releasedAssetBytes, storeBytes } from './stored-bytes';

const DAY_MS = 24 * 60 * 60 * 1000;

export interface Prunable {
  id: string;
  origin: string;
  lastAt: number;
  /** About what deleting it frees, assets that no other session uses included. */
  bytes: number;
  reason: 'age' | 'size';
  /** Only this part goes. */
  stretch?: Stretch;
}

/**
 * What brings the store within its bounds: sessions that are too old, then the old parts of long ones, then the
 * oldest. A live session, an import and one with a marker are never deleted.
 */
export function planPrune(db: Db, { maxMegabytes, maxDays }: Retention): Prunable[] {
  const shifts = clockShifts(db);
  const dateOf = ({ id, lastAt }: SessionInfo): number => lastAt + (shifts[id] ?? 0);
  const sessions = listSessions(db, { asOwner: true })
    .reverse()
    .sort((a, b) => dateOf(a) - dateOf(b));
  const deletable = new Set(
    sessions.filter(({ id, live, source }) => !live && source !== 'import' && !hasMarker(db, id)),
  );
  const bound = maxMegabytes * 1_000_000;
  let excess = storeBytes(db) - bound;
  const plan = new Map<SessionInfo, Prunable>();
  const add = (session: SessionInfo, how: Pick<Prunable, 'bytes' | 'reason' | 'stretch'>): void => {
    const { id, origin, lastAt } = session;
    excess -= how.bytes - (plan.get(session)?.bytes ?? 0);
    plan.set(session, { id, origin, lastAt, ...how });
  };
  const releasedUses = new Map<string, number>();
  const addWhole = (session: SessionInfo, reason: Prunable['reason']): void => {
    deletable.delete(session);
    add(session, {
      reason,
      bytes: ownBytes(db, session.id) + releasedAssetBytes(db, session.id, releasedUses),
    });
  };

  for (const session of deletable)
    if (dateOf(session) < Date.now() - maxDays * DAY_MS) addWhole(session, 'age');
  if (excess > 0) {
    const mayShorten = (session: SessionInfo): boolean => session.live || deletable.has(session);
    const { cuts, stuckBytes } = planShortening(db, sessions, mayShorten, { bound, excess });
    for (const { session, ...cut } of cuts) add(session, { reason: 'size', ...cut });
    excess -= stuckBytes;
  }
  for (const session of deletable) if (excess > 0) addWhole(session, 'size');
  return [...plan.values()];
}

export function prune(db: Db, retention: Retention): Prunable[] {
  noteClock(db);
  ServerLog.change((log) => log.prune(retention));
  const pruned = new Map<string, Prunable>();
  // Sizes are estimates, so plan again until the real size is within the bound.
  for (let plan = planPrune(db, retention); plan.length > 0; plan = planPrune(db, retention)) {
    const cuts = plan.filter(({ stretch }) => stretch);
    for (const { id, stretch } of cuts) if (stretch) shorten(db, id, stretch);
    // A cut may free more than was thought, and so save a session.
    if (cuts.length > 0) releaseDisk(db);
    else
      deleteSessions(
        db,
        plan.map(({ id }) => id),
      );
    for (const done of cuts.length > 0 ? cuts : plan)
      pruned.set(done.id, { ...done, bytes: done.bytes + (pruned.get(done.id)?.bytes ?? 0) });
  }
  return [...pruned.values()];
}

function hasMarker(db: Db, id: string): boolean {
  const marker = sql(
    db,
    "SELECT 1 FROM rows WHERE session = (SELECT n FROM sessions WHERE id = ?) AND kind = 'marker'",
  );
  return marker.get(id) !== undefined;
}
