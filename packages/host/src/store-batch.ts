import type { Entry } from '@peek/protocol/entries';
import type { BatchMessage } from '@peek/protocol/host-messages';
import type { Db } from '@peek/store/db';
import { ingestFromTab } from '@peek/store/hosts';
import { storageFault } from '@peek/store/storage-fault';

/** Throws only when a later attempt could succeed. A batch that never can would hold up all that follow it, so it becomes a gap. */
export function storeBatch(db: Db, profile: string, batch: BatchMessage): { wasDeleted: boolean } {
  const store = (entries: Entry[]) =>
    ingestFromTab(db, { session: { ...batch.session, source: 'tab', profile }, seq: batch.seq, entries });
  try {
    return store(batch.entries);
  } catch (error) {
    if (storageFault(error)) throw error;
    const ts = batch.entries.reduce((first, entry) => Math.min(first, entry.ts), Date.now());
    const to = batch.entries.reduce((last, entry) => Math.max(last, entry.ts), ts);
    return store([{ kind: 'gap', ts, to, missing: 'all', reason: 'the events could not be stored' }]);
  }
}
