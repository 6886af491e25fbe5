import { randomBytes } from 'node:crypto';
import { statSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDb } from './db';
import { registerHost } from './hosts';
import { endSession, ingest } from './ingest';
import { homePath } from './paths';
import { planPrune, prune } from './retention';
import { listSessions, openRecording } from './sessions';
import { storeBytes } from './stored-bytes';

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

const chatter = (from, seconds) =>
  Array.from({ length: seconds }, (_, at) => ({
    ...{ kind: 'console', ts: from + at * 1_000, load: 'a' },
    ...{ level: 'log', source: 'console', message: 'x'.repeat(2_000) },
  }));

test('live sessions of any lengths end within the bound, each with its last line, at no cost to an ended one', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 900 }), { minLength: 1, maxLength: 5 }), (lengths) => {
      const db = openDb({ path: ':memory:' });
      registerHost(db, { profile: 'work', pid: process.pid, socket: 'unused' });
      const start = daysAgo(1);
      add(db, 'ended', daysAgo(2), { base64: '', entries: chatter(daysAgo(2), 50) });
      for (const [at, length] of lengths.entries())
        add(db, `live-${at}`, start, { base64: '', live: true, entries: chatter(start, length) });
      prune(db, { maxMegabytes: 1.5, maxDays: 30 });
      expect(storeBytes(db)).toBeLessThanOrEqual(1_500_000);
      expect(openRecording(db, 'ended').count('console')).toBe(50);
      for (const [at, length] of lengths.entries()) {
        const recording = openRecording(db, `live-${at}`);
        const [gap] = recording.gaps();
        const kept = chatter(start, length).filter(({ ts }) => ts > (gap?.to ?? 0));
        expect(recording.rows('console').map(({ ts }) => ts)).toEqual(kept.map(({ ts }) => ts));
        expect(kept).not.toEqual([]);
      }
    }),
    { numRuns: 15 },
  );
});

test('a long session keeps a marker with what led to it, and is shortened also once it has ended', () => {
  const db = openDb({ path: ':memory:' });
  registerHost(db, { profile: 'work', pid: process.pid, socket: 'unused' });
  const start = daysAgo(1);
  const retention = { maxMegabytes: 1.5, maxDays: 30 };
  add(db, 'older', daysAgo(2), { base64: '', entries: chatter(daysAgo(2), 10) });
  add(db, 'ended', start, { base64: '', entries: chatter(start, 1_000) });
  expect(prune(db, retention)).toMatchObject([{ id: 'ended', stretch: { from: start } }]);

  const marker = { kind: 'marker', ts: start + 20_000, note: 'Here' };
  add(db, 'marked', start, { base64: '', live: true, entries: [marker, ...chatter(start, 1_000)] });
  prune(db, retention);
  const marked = openRecording(db, 'marked');
  expect(marked.gaps()).toMatchObject([{ ts: start + 80_000 }]);
  expect([marked.count('marker'), marked.count('console', { to: marker.ts })]).toEqual([1, 21]);
  expect(listSessions(db)).toHaveLength(3);
});
