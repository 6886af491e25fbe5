import { setTimeout as sleep } from 'node:timers/promises';
import { REQUEST_HEADER } from '@peek/protocol/server-log';
import type { Recording } from './recording';
import { AFTER_REPLY_MS, ServerLog } from './server-log';

/** A dev server may map an error's stack to its source before it logs it. */
const ERROR_WITHIN_MS = 2_000;
const LOOK_EVERY_MS = 50;

/** `peek run` holds a server's output for a moment, and a request that has just ended would be read without it. */
export async function serverOutputStored(recording: Recording): Promise<void> {
  const query = { tags: ['fetch', 'xhr', 'document'], from: Date.now() - 60_000 };
  const endOf = ({ ts = 0, durationMs = 0 } = {}) => Math.min(ts + durationMs, Date.now());
  const last = recording.last('request', query);
  if (!last || Date.now() > endOf(last) + ERROR_WITHIN_MS || !ServerLog.read((log) => log.runsAt(last.ts)[0]))
    return;
  await sleep(Math.max(0, endOf(last) + AFTER_REPLY_MS - Date.now()));
  const failed = recording.last('request', { ...query, problemsOnly: true });
  const id =
    failed &&
    (failed.status ?? 0) >= 500 &&
    recording.requestDetail(failed.id).responseHeaders?.[REQUEST_HEADER];
  const deadline = endOf(failed) + ERROR_WITHIN_MS;
  while (
    id &&
    Date.now() < deadline &&
    !ServerLog.read((log) => log.ofRequest(id).some(({ frames }) => frames[0]))
  )
    await sleep(LOOK_EVERY_MS);
}
