import { PeekError } from '@peek/protocol/errors';
import { askHost } from './ask-host';
import type { Worker } from './worker';

const DELIVERY_TIMEOUT_MS = 10_000;

/** Deletes a site's recordings. Its open tabs go on in new sessions. */
export async function deleteSite(
  { journal, relays, outbox, host, disk }: Worker,
  origin: string,
): Promise<void> {
  if (!host.version) throw hostDown();
  // Whatever was still on its way would bring a deleted session back.
  await relays.flush((document) => document.origin === origin);
  for (const session of journal.open()) if (session.origin === origin) journal.end(session);
  await journal.commit();
  if (!(await outbox.delivered(DELIVERY_TIMEOUT_MS))) throw hostDown();
  await askHost(host, { type: 'delete-site', origin });
  await journal.commit();
  await disk.shred();
}

function hostDown(): PeekError {
  return new PeekError(
    'host_down',
    "Nothing was deleted, since peek's host does not answer.",
    'Run `peek status`, and then try again.',
  );
}
