import { type Db, sql } from './db';
import type { Recording } from './recording';

interface Candidate {
  n: number;
  lastAt: number;
}

/** Loads can reach the store out of order by this much. */
const LATE_MS = 60_000;

/** The rows that show the person at work. Where a row does not say who brought it about, its kind of navigation decides. */
const USES = {
  marker: 'true',
  // A script can submit a form, and the person's own submit comes with a click or a key.
  action: "tag != 'submit' AND data ->> 'agent' IS NULL AND data ->> 'unprompted' IS NOT 1",
  load: "tag = 'top' AND NOT coalesce(data ->> 'unprompted', data ->> 'how' IN ('reload', 'attach'))",
  route: "NOT coalesce(data ->> 'unprompted', data ->> 'how' != 'traverse')",
};
const USED_AT = `SELECT max(${Object.entries(USES).map(
  ([kind, isUse]) => `coalesce((SELECT ts FROM rows INDEXED BY rows_by_time
    WHERE session = @n AND kind = '${kind}' AND ts > @after AND ${isUse} ORDER BY ts DESC LIMIT 1), 0)`,
)})`;

const firstLoadOf = (session: string): string =>
  `(SELECT min(ts) FROM rows WHERE session = ${session} AND kind = 'load')`;
/** Its browser went on to record a session that is dated earlier, so its times are not those of the present clock. */
const CLOCK_WENT_BACK = `SELECT 1 FROM sessions s JOIN sessions later ON later.n > s.n AND later.profile = s.profile
  WHERE s.n = @n AND later.started_at < ${firstLoadOf('@n')} - ${LATE_MS}
    AND ${firstLoadOf('later.n')} < ${firstLoadOf('@n')} - ${LATE_MS}`;

/**
 * The session that the person last used or, if they used none, the first. `sessions` has the most recently active first.
 * No use is later than its session's last entry, so only those that were active since the last use are looked into.
 */
export function lastUsed<S extends Candidate>(db: Db, sessions: () => Iterable<S>): S | undefined {
  const misdated = new Set<number>();
  // The clock is checked for the winner alone, since that takes a pass over all later sessions.
  for (;;) {
    let best: S | undefined;
    let after = 0;
    for (const session of sessions()) {
      best ??= session;
      const { n, lastAt } = session;
      if (lastAt <= after) break;
      const usedAt = Math.min(sql<number>(db, USED_AT).pluck().get({ n, after }) ?? 0, lastAt);
      if (usedAt > after && !misdated.has(n)) [best, after] = [session, usedAt];
    }
    if (!best || after === 0 || !sql(db, CLOCK_WENT_BACK).get({ n: best.n })) return best;
    misdated.add(best.n);
  }
}

/** A popup that has done its job, as by choosing an account, hands the person back to the page that opened it. */
export function afterPopup(used: Recording): Recording {
  const { opener, ts = 0 } = used.loadAt(used.info.lastAt) ?? {};
  if (opener === undefined) return used;
  const from = used.last('action')?.ts ?? ts;
  const wentWrong = (recording: Recording) =>
    recording.problems({ from, limit: 20 }).some(({ kind }) => kind !== 'interaction');
  const [page] = used
    .neighbours({ from: Math.min(from, used.info.startedAt) - LATE_MS })
    .filter((other) => other.loadAt(other.info.lastAt)?.tab === opener)
    .sort((a, b) => b.info.lastAt - a.info.lastAt);
  if (!page || wentWrong(used)) return used;
  return wentWrong(page) || (!used.info.live && page.info.live) ? page : used;
}
