import { PeekError } from '@peek/protocol/errors';
import { describeRetention } from '@peek/protocol/policy';
import { plural } from '@peek/protocol/text';
import { openDb } from '@peek/store/db';
import { readPolicy } from '@peek/store/read-policy';
import { planPrune, prune } from '@peek/store/retention';
import { storeBytes } from '@peek/store/stored-bytes';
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
    const pruned = (dryRun ? planPrune : prune)(db, retention);
    const sessions = pruned.filter(({ stretch }) => !stretch);
    const shortened = pruned.filter(({ stretch }) => stretch);
    const parts = shortened.length > 0 ? `, and the old part of ${plural(shortened.length, 'long one')}` : '';
    const bytes = storeBytes(db);
    const summary = `${dryRun ? 'Would delete' : 'Deleted'} ${plural(sessions.length, 'recording')}${parts}. The store takes ${formatBytes(bytes)}, and keeps up to ${describeRetention(retention)}; live and imported recordings, and those with a marker, are never deleted.`;
    const rows = pruned.map(({ id, lastAt, origin, bytes, reason, stretch }) => [
      id,
      localTime(lastAt),
      origin,
      formatBytes(bytes),
      stretch ? `up to ${localTime(stretch.to)}` : reason === 'age' ? 'too old' : 'over the size',
    ]);
    print(options, { summary, dryRun, sessions, shortened, bytes, retention }, () =>
      [table(rows), summary].filter(Boolean).join('\n'),
    );
  } finally {
    db.close();
  }
}
