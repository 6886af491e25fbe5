import type { Stretch } from '@peek/protocol/viewer-calls';

/** What an action led to is watched for this long. */
const AFTER_MS = 2_000;
const BEFORE_MS = 500;

/** Where to play on from: `ts` itself or, if nobody is doing anything then, just before the next busy stretch. */
export function skipIdle(ts: number, busy: Stretch[], end: number): number {
  let next = end;
  for (const { from, to } of busy) if (to + AFTER_MS >= ts) next = Math.min(next, from);
  return Math.max(ts, next - BEFORE_MS);
}
