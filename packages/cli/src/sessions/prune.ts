import { PeekError } from '@peek/protocol/errors';
import { describeRetention } from '@peek/protocol/policy';
import { plural } from '@peek/protocol/text';
import { openDb } from '@peek/store/db';
import { readPolicy } from '@peek/store/read-policy';
import { planPrune, prune, storeBytes } from '@peek/store/retention';
import { formatBytes } from '../format-bytes';
import { localTime } from '../local-time';
import { type OutputOptions, print, table } from '../output';

export interface PruneOptions extends OutputOptions {
  dryRun?: boolean;
}

export function pruneRecordings(options: PruneOptions): void {
  const { dryRun = false } = options;
  const { policy, fault } = readPolicy();
  if (!policy)
    throw new PeekError('policy_unreadable', `${fault}.`, 'Mend or remove that file. Nothing was deleted.');
  const { retention } = policy;
  const db = openDb({ readonly: dryRun });
  try {
    const sessions = (dryRun ? planPrune : prune)(db, retention);
    const bytes = storeBytes(db);
    const summary = `${dryRun ? 'Would delete' : 'Deleted'} ${plural(sessions.length, 'recording')}. The store takes ${formatBytes(bytes)}, and keeps up to ${describeRetention(retention)}; live and imported recordings, and those with a marker, always stay.`;
    const rows = sessions.map(({ id, lastAt, origin, bytes, reason }) => [
      id,
      localTime(lastAt),
      origin,
      formatBytes(bytes),
      reason === 'age' ? 'too old' : 'over the size',
    ]);
    print(options, { summary, dryRun, sessions, bytes, retention }, () =>
      [table(rows), summary].filter(Boolean).join('\n'),
    );
  } finally {
    db.close();
  }
}
