import { describeRetention, type PolicyState } from '@peek/protocol/policy';
import { plural } from '@peek/protocol/text';
import { type Db, dbPath } from '@peek/store/db';
import { listSessions } from '@peek/store/sessions';
import { storeBytes } from '@peek/store/stored-bytes';
import type { Finding } from './hop';

export function testDatabase(db: Db): Finding {
  if (db.memory) return { state: 'ok', detail: 'Nothing has been recorded yet.' };
  const megabytes = (storeBytes(db) / 1_000_000).toFixed(1);
  return {
    state: 'ok',
    detail: `${plural(listSessions(db).length, 'session')}, ${megabytes} MB, in ${dbPath()}.`,
  };
}

export function testPolicy({ policy, fault }: PolicyState): Finding {
  if (policy)
    return { state: 'ok', detail: `Recordings are kept up to ${describeRetention(policy.retention)}.` };
  return {
    state: 'down',
    detail: fault,
    remedy: 'Correct policy.json or delete it. Until then, actions are denied and nothing is pruned.',
  };
}
