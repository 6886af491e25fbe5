import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import type { Worker } from './worker';

const ASSETS_TIMEOUT_MS = 3_000;
const DELIVERY_TIMEOUT_MS = 6_000;

/** Gets all that one session's tab, or every tab, has recorded into the database. */
export async function flush(
  worker: Worker,
  { sessionId }: CallParams<'flush'>,
): Promise<CallResult<'flush'>> {
  const { journal, relays, assets, outbox } = worker;
  await relays.returned(journal.open().filter(({ id }) => !sessionId || id === sessionId));
  const busy = await relays.flush((document) => !sessionId || journal.find(document)?.id === sessionId);
  await assets.settled(sessionId, ASSETS_TIMEOUT_MS);
  await journal.commit();
  const delivered = await outbox.delivered(DELIVERY_TIMEOUT_MS);
  const behind = delivered ? busy.flatMap((document) => journal.find(document) ?? []) : journal.open();
  return {
    unanswered: behind.map((session) => session.id),
    paused: journal.open().flatMap(({ id, pausedSince }) => (pausedSince ? { id, since: pausedSince } : [])),
  };
}
