import type { SessionInfo } from '@peek/protocol/rows';
import type { Db } from './db';
import { oldestStretch, type Stretch, wasShortened } from './shorten';
import { assetBytes, ownBytes, storeBytes } from './stored-bytes';

/** Of the bound, what live sessions may take at the cost of others. */
const LIVE_SHARE = 1 / 4;
/** Of the store, what makes a session that has ended a long one. */
const ENDED_SHARE = 2 / 3;
/** Of the bound, what the long sessions keep between them. */
const KEPT_SHARE = 1 / 10;
const LEAST_KEPT_BYTES = 100_000;
/** Of the bound, what is freed beyond need, since sizes are estimates and the session goes on growing. */
const SPARE_SHARE = 1 / 20;
/** Half-empty pages and indexes make the file larger than its rows, but not by more than this. */
const MAX_OVERHEAD = 3;

interface Shortening {
  cuts: { session: SessionInfo; stretch: Stretch; bytes: number }[];
  /** What live sessions hold beyond their share and cannot give up. No other session is deleted for it. */
  stuckBytes: number;
}

/** Frees up to `excess` bytes from the old parts of long sessions, the longest first. */
export function planShortening(
  db: Db,
  sessions: SessionInfo[],
  mayShorten: (session: SessionInfo) => boolean,
  { bound, excess }: { bound: number; excess: number },
): Shortening {
  const measured = sessions.map((session) => ({ session, own: ownBytes(db, session.id) }));
  const stored = storeBytes(db);
  const overhead = Math.min(
    MAX_OVERHEAD,
    Math.max(1, (stored - assetBytes(db)) / sum(measured.map(({ own }) => own))),
  );
  const sized = measured
    .filter(({ session }) => mayShorten(session))
    .map(({ session, own }) => ({ session, size: own * overhead }))
    .sort((a, b) => b.size - a.size);
  let liveBytes = sum(sized.filter(({ session }) => session.live).map(({ size }) => size));
  const long = sized.filter(
    ({ session, size }) =>
      (session.live ? liveBytes > bound * LIVE_SHARE : size > stored * ENDED_SHARE) ||
      wasShortened(db, session.id),
  );
  const sizes = long.map(({ size }) => size);
  const least = Math.max(LEAST_KEPT_BYTES, levelAt(sizes, sum(sizes) - bound * KEPT_SHARE));
  const level = Math.max(least, levelAt(sizes, excess + bound * SPARE_SHARE));

  const cuts: Shortening['cuts'] = [];
  // Whatever rebuilds the present page stays, so an even cut can free too little. The deepest is tried then.
  for (const kept of new Set([level, least])) {
    cuts.length = 0;
    for (const { session, size } of long.filter(({ size }) => size > kept)) {
      const { bytes, ...stretch } = oldestStretch(db, session.id, (size - kept) / overhead);
      if (bytes > 0) cuts.push({ session, stretch, bytes: Math.round(bytes * overhead) });
    }
    if (sum(cuts.map(({ bytes }) => bytes)) >= excess) break;
  }
  for (const { session, bytes } of cuts) if (session.live) liveBytes -= bytes;
  return { cuts, stuckBytes: Math.max(0, liveBytes - Math.max(LEAST_KEPT_BYTES, bound * LIVE_SHARE)) };
}

/** The size to which cutting every larger one frees `bytes`. The sizes come largest first. */
function levelAt(sizes: number[], bytes: number): number {
  let above = 0;
  for (const [at, size] of sizes.entries()) {
    above += size;
    const level = (above - bytes) / (at + 1);
    if (level >= (sizes[at + 1] ?? 0)) return level;
  }
  return 0;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
