import { setTimeout as pause } from 'node:timers/promises';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

const SETTLE_LIMIT_MS = 5_000;
/** A body that is still coming this long after the request began is a stream. */
const STREAM_AFTER_MS = 1_500;
const POLL_MS = 10;
/** A page that polls starts a new request in every round. */
const MAX_ROUNDS = 6;
const AWAITED = ['document', 'fetch', 'xhr', 'script', 'stylesheet'];

/** A tab or a headless page in which something was just done. */
export interface LivePage {
  /** Resolves once its document has loaded and its DOM is at rest: `Activity.quiet` in the page. */
  quiet(patient: boolean): Promise<void>;
  /** Its recording, flushed. */
  recording(): Promise<Recording>;
}

/** Waits until the requests begun since `from` have ended and the page has shown their results. */
export async function settle(page: LivePage, from: number, patient = false): Promise<Recording> {
  const deadline = Date.now() + SETTLE_LIMIT_MS;
  for (let round = 1; ; round++) {
    const quietFrom = Date.now();
    await page.quiet(patient && round === 1);
    const quietTo = Date.now();
    let recording = await page.recording();
    const requests = recording.rows('request', { from, tags: AWAITED });
    // A reply that came during the last moments of quiet may not have been drawn yet.
    const drawn = (request: Row<'request'>): boolean =>
      request.ts + (request.durationMs ?? 0) < Math.max(quietFrom, quietTo - 20);
    const over = requests.every((request) => !isAwaited(request) && drawn(request));
    if (over || round === MAX_ROUNDS || Date.now() > deadline) return recording;
    while (Date.now() < deadline && recording.rows('request', { from, tags: AWAITED }).some(isAwaited)) {
      await pause(POLL_MS);
      recording = await page.recording();
    }
  }
}

export function isPending({ durationMs, failure, aborted }: Row<'request'>): boolean {
  return durationMs === undefined && failure === undefined && !aborted;
}

function isAwaited(request: Row<'request'>): boolean {
  return isPending(request) && (request.status === undefined || Date.now() - request.ts < STREAM_AFTER_MS);
}
