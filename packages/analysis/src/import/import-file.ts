import { createHash } from 'node:crypto';
import { BUNDLE_FORMAT } from '@peek/protocol/bundle';
import { webOrigin } from '@peek/protocol/origins';
import { StagedImport } from '@peek/store/staged-import';
import { EntriesFromEvents } from './entries-from-events';
import { importBundle } from './import-bundle';
import { misshapen, unreadable } from './limits';
import { readEvents } from './read-events';
import { readText } from './read-text';

type Imported = ReturnType<StagedImport['commit']>;

/** Imports a bundle, or another tool's rrweb events, whole or not at all. */
export async function importFile(path: string, onProgress: (share: number) => void): Promise<Imported> {
  const staged = new StagedImport();
  try {
    if (!(await isBundle(path))) return await importEvents(readText(path, onProgress), staged);
    const session = await importBundle(readText(path, onProgress), staged);
    return staged.commit(session.id, session.origin, session);
  } finally {
    staged.close();
  }
}

async function isBundle(path: string): Promise<boolean> {
  for await (const piece of readText(path, () => {}))
    return piece.trimStart().startsWith(`{"format":"${BUNDLE_FORMAT}"`);
  return false;
}

async function importEvents(pieces: AsyncIterable<string>, staged: StagedImport): Promise<Imported> {
  const derived = new EntriesFromEvents();
  // The id comes from the events, so that the same recording is not stored twice, in whatever shape it comes.
  const hash = createHash('sha256');
  let count = 0;
  for await (const events of readEvents(pieces)) {
    for (const event of events) {
      try {
        derived.add(event);
      } catch (error) {
        throw error instanceof TypeError ? misshapen(event) : error;
      }
    }
    count += events.length;
    const entries = derived.take();
    for (const entry of entries) if (entry.kind === 'dom') hash.update(`${entry.events}\n`);
    staged.add(entries);
  }
  staged.add(derived.take(true));
  if (count === 0) throw unreadable('The file holds no rrweb events, and is no peek bundle.');
  if (derived.snapshots === 0)
    throw unreadable(
      'The events hold no full snapshot, so the page cannot be rebuilt from them.',
      'Export the recording from its start.',
    );
  return staged.commit(hash.digest('hex').slice(0, 12), webOrigin(derived.firstUrl) ?? '');
}
