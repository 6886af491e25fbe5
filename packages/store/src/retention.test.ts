import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openDb } from './db';
import { registerHost } from './hosts';
import { endSession, ingest } from './ingest';
import { homePath } from './paths';
import { planPrune, prune } from './retention';
import { listSessions, openRecording } from './sessions';

const daysAgo = (days) => Date.now() - days * 86_400_000;
const megabyte = () => randomBytes(1_000_000).toString('base64');

function add(db, id, ts, { source = 'tab', live = false, entries = [], base64 = megabyte() } = {}) {
  const image = { kind: 'asset', ts, url: 'http://localhost/photo.png', type: 'image', base64 };
  ingest(db, {
    session: { id, source, origin: 'http://localhost', profile: 'work' },
    seq: 1,
    entries: [image, ...entries],
  });
  if (!live) endSession(db, id);
}

const ids = (sessions) => sessions.map(({ id }) => id);

test('old sessions go, but never a live one, an import or one with a marker', () => {
  const db = openDb({ path: ':memory:' });
  registerHost(db, { profile: 'work', pid: process.pid, socket: 'unused' });
  add(db, 'old', daysAgo(44));
  add(db, 'live', daysAgo(43), { live: true });
  add(db, 'import', daysAgo(42), { source: 'import' });
  add(db, 'marked', daysAgo(41), { entries: [{ kind: 'marker', ts: daysAgo(41), note: 'Here' }] });
  add(db, 'recent', daysAgo(1));
  expect(prune(db, { maxMegabytes: 2_000, maxDays: 30 })).toMatchObject([{ id: 'old', reason: 'age' }]);
  expect(ids(prune(db, { maxMegabytes: 0.1, maxDays: 30 }))).toEqual(['recent']);
  expect(ids(listSessions(db))).toEqual(['marked', 'import', 'live']);
});

test('a store over its size loses its oldest sessions, keeps shared assets, and gives the disk back', () => {
  const path = homePath('sized.db');
  const db = openDb({ path });
  const shared = megabyte();
  add(db, 'a', daysAgo(4), { base64: shared });
  add(db, 'b', daysAgo(3));
  add(db, 'c', daysAgo(2));
  add(db, 'd', daysAgo(1), { base64: shared });
  const retention = { maxMegabytes: 2.5, maxDays: 30 };
  expect(ids(planPrune(db, retention))).toEqual(['a', 'b']);
  expect(ids(prune(db, retention))).toEqual(['a', 'b']);
  expect(openRecording(db, 'd').asset('http://localhost/photo.png', 0).content.toString('base64')).toBe(
    shared,
  );
  expect(statSync(path).size + statSync(`${path}-wal`).size).toBeLessThan(2_500_000);
  db.close();
});
