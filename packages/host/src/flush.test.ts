import { openDb } from '@peek/store/db';
import { ingestFromTab, registerHost } from '@peek/store/hosts';
import { findSession } from '@peek/store/sessions';
import { expect, test } from 'vitest';
import { flushTabs } from './flush';

test('a session whose host starts just after the flush is not called up to date', async () => {
  const db = openDb();
  const session = { id: 'tab', source: 'tab', origin: 'http://localhost:3000', profile: 'work' };
  const entries = [{ kind: 'gap', ts: 1, to: 1, missing: 'all', reason: 'none' }];
  ingestFromTab(db, { session, seq: 1, entries });
  const lag = await flushTabs(db, findSession(db, 'tab'));
  registerHost(db, { profile: 'work', pid: process.pid, socket: 'unused' });
  expect(findSession(db, 'tab').live).toBe(true);
  expect(lag(findSession(db, 'tab'))).toMatchObject({ reason: expect.stringContaining('did not answer') });
  db.close();
});
