import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import { pauseOf } from './tab-session';
import type { Worker } from './worker';

const ASSETS_TIMEOUT_MS = 3_000;
const DELIVERY_TIMEOUT_MS = 6_000;

/** Gets all that one session's tab, or every tab, has recorded into the database. */
export async function flush(
  worker: Worker,
  { sessionId }: CallParams<'flush'>,
): Promise<CallResult<'flush'>> {
  const { journal, relays, sessionEnds } = worker;
  await relays.returned(journal.open().filter(({ id }) => !sessionId || id === sessionId));
  const busy = await relays.flush((document) => !sessionId || journal.find(document)?.id === sessionId);
  await sessionEnds.settled();
  let delivered = await deliver(worker, sessionId);
  // Only the host's answer tells that a session was deleted, and so lacks its page.
  if (delivered && (await sessionEnds.settled())) delivered = await deliver(worker, sessionId);
  const behind = delivered ? busy.flatMap((document) => journal.find(document) ?? []) : journal.open();
  return {
    unanswered: behind.map((session) => session.id),
    paused: journal.open().flatMap((session) => pauseOf(session) ?? []),
  };
}

async function deliver({ assets, journal, outbox }: Worker, sessionId: string | undefined): Promise<boolean> {
  await assets.settled(sessionId, ASSETS_TIMEOUT_MS);
  await journal.commit();
  return outbox.delivered(DELIVERY_TIMEOUT_MS);
}
