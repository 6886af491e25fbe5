import { statSync } from 'node:fs';
import { uptime } from 'node:os';
import { z } from 'zod';
import { type Db, sql } from './db';
import { readJsonc } from './read-jsonc';
import { writePrivate } from './write-private';

/** The uptime starts again when the machine does, so the clock is believed for as long as a weekend. */
const BELIEVED_MS = 3 * 24 * 60 * 60 * 1000;

const readingSchema = z.object({
  ts: z.number(),
  uptimeMs: z.number(),
  /** By session, how far the clock has jumped since it was recorded. */
  shifts: z.record(z.string(), z.number()),
});

type Reading = z.infer<typeof readingSchema>;

/** What to add to a session's times to date it by the present clock. */
export function clockShifts(db: Db): Reading['shifts'] {
  return db.memory ? {} : readClock(db).shifts;
}

/** Call it before a session begins, so that a jump is laid only to the sessions that came before it. */
export function noteClock(db: Db): void {
  try {
    if (!db.memory) writePrivate(readingPath(db), JSON.stringify(readClock(db)));
  } catch {
    // A full disk must not stop the pruning that frees it. The last reading still shows any jump.
  }
}

/** A jump shows as time that the machine's uptime, which nobody sets, does not bear out. */
function readClock(db: Db): Reading {
  const now = { ts: Date.now(), uptimeMs: Math.round(uptime() * 1000) };
  // Until there is a reading, the last write says when the clock was last seen.
  const last = lastReading(db) ?? { ...now, ts: Math.round(statSync(db.name).mtimeMs), shifts: {} };
  const passedMs = now.uptimeMs - (now.uptimeMs >= last.uptimeMs ? last.uptimeMs : 0);
  const jumpMs = now.ts - last.ts - passedMs;
  if (Math.abs(jumpMs) <= BELIEVED_MS) return { ...now, shifts: last.shifts };
  const shifts: Reading['shifts'] = last.shifts;
  const sessions = sql<{ id: string }>(db, 'SELECT id FROM sessions').all();
  return { ...now, shifts: Object.fromEntries(sessions.map(({ id }) => [id, (shifts[id] ?? 0) + jumpMs])) };
}

function lastReading(db: Db): Reading | undefined {
  try {
    return readJsonc(readingPath(db), readingSchema);
  } catch {
    return undefined;
  }
}

function readingPath(db: Db): string {
  return `${db.name}.clock.json`;
}
