import { type Entry, entrySchema, MAX_TS } from '@peek/protocol/entries';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';

const timed = z.object({ ts: z.number().int().nonnegative().max(MAX_TS) });

/** The entries that are well-formed, and a gap for the others. */
export function salvageEntries(candidates: unknown[]): Entry[] {
  const entries: Entry[] = [];
  const lostAt: number[] = [];
  for (const candidate of candidates) {
    const { data } = entrySchema.safeParse(candidate);
    if (data) entries.push(data);
    else lostAt.push(timed.safeParse(candidate).data?.ts ?? entries.at(-1)?.ts ?? Date.now());
  }
  const ts = lostAt.reduce((first, each) => Math.min(first, each));
  const to = lostAt.reduce((last, each) => Math.max(last, each));
  const reason = `${plural(lostAt.length, 'malformed item')} left out`;
  return [...entries, { kind: 'gap', ts, to, missing: 'all', reason }];
}
