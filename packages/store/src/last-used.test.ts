import type { Entry } from '@peek/protocol/entries';
import { expect, test } from 'vitest';
import { type Db, openDb } from './db';
import { ingest } from './ingest';
import { openRecording } from './sessions';

const load = (ts: number, more = {}) => ({
  kind: 'load',
  ts,
  url: 'http://a/',
  top: true,
  how: 'navigate',
  ...more,
});
const click = (ts: number, more = {}) => ({ kind: 'action', ts, type: 'click', ...more });
const route = (ts: number, how: string) => ({ kind: 'route', ts, url: 'http://a/b', how });
const log = (ts: number) => ({ kind: 'console', ts, level: 'log', source: 'console', message: 'tick' });

function storeOf(sessions: Record<string, object[]>): Db {
  const db = openDb({ path: ':memory:' });
  for (const [id, entries] of Object.entries(sessions))
    ingest(db, {
      session: { id, source: 'tab', origin: 'http://a', profile: 'p' },
      seq: 1,
      entries: entries.map((entry) => ({ load: 'a', ...entry }) as Entry),
    });
  return db;
}

test.for([
  ["an agent's click", click(30, { agent: 'claude' }), 'clicked'],
  ['a frame', load(30, { top: false }), 'clicked'],
  ['a reload by nobody known', load(30, { how: 'reload' }), 'clicked'],
  ['a pushed route by nobody known', route(30, 'push'), 'clicked'],
  ['a page load by nobody known', load(30), 'other'],
  ['a step back by nobody known', route(30, 'traverse'), 'other'],
  ['an earlier click', click(15), 'clicked'],
] as const)('the default session after %s in another tab', ([, entry, expected]) => {
  const db = storeOf({ other: [load(1), entry, log(50)], clicked: [load(10), click(20)] });
  expect(openRecording(db).info.id).toBe(expected);
});

test('where no session was used, the default is the most recently active', () => {
  expect(openRecording(storeOf({ busy: [log(1), log(9)], quiet: [log(5)] })).info.id).toBe('busy');
});

test('a use from before the clock was set back does not outrank a later one', () => {
  const db = storeOf({ before: [load(9e6), click(9e6)], after: [load(1e6), click(1e6)] });
  expect(openRecording(db).info.id).toBe('after');
});

test('actions with no page load before them are a gap', () => {
  const recording = openRecording(storeOf({ left: [click(10), load(20, { load: 'b' })] }));
  expect(recording.gaps()).toMatchObject([{ ts: 10, to: 20, missing: 'all' }]);
  expect(recording.gaps({ from: 21 })).toEqual([]);
});
