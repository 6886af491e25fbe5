import { parkedSchema } from '../relay/messages';
import { isRelayName } from '../relay/relay-name';
import type { Worker } from './worker';

/** Takes the packets that leaving pages put into session storage. Most have come through their port already. */
export async function takeParked(
  { documents, journal }: Worker,
  items: Record<string, unknown>,
): Promise<void> {
  const names = Object.keys(items).filter((name) => isRelayName(name) && items[name] !== undefined);
  if (names.length === 0) return;
  for (const name of names) {
    const document = documents.named(name);
    if (!document) continue;
    for (const packet of parkedSchema.safeParse(items[name]).data ?? []) documents.take(document, packet);
  }
  await journal.commit();
  await chrome.storage.session.remove(names);
}
