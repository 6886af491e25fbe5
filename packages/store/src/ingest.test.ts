import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDb } from './db';
import { endSession, ingest } from './ingest';
import { listSessions, openRecording } from './sessions';

const session = { id: 'tab', source: 'tab', origin: 'http://localhost:3000', profile: 'work' };
const load = {
  kind: 'load',
  ts: 1,
  load: 'a',
  url: 'http://localhost:3000/',
  top: true,
  how: 'navigate',
  viewport: { width: 800, height: 600 },
};

const snapshot = (timestamp) => [
  { type: 4, timestamp, data: {} },
  { type: 2, timestamp, data: { node: { type: 0, id: 1, childNodes: [] } } },
];
const change = (timestamp, size) => [
  {
    type: 3,
    timestamp,
    data: {
      source: 0,
      adds: [],
      removes: [],
      attributes: [],
      texts: [{ id: timestamp, value: 'é\n'.repeat(size) }],
    },
  },
];
const dom = (events) => ({
  kind: 'dom',
  ts: events[0].timestamp,
  load: 'a',
  events: events.map((event) => JSON.stringify(event)).join('\n'),
});

function record(...batches) {
  const db = openDb({ path: ':memory:' });
  batches.forEach((entries, at) => {
    ingest(db, { session, seq: at + 1, entries });
  });
  return { db, recording: openRecording(db, 'tab') };
}

test('however events are batched and sent again, each is stored once, and any moment starts at a snapshot', () => {
  const step = fc.oneof(
    { weight: 1, arbitrary: fc.constant('snapshot') },
    { weight: 8, arbitrary: fc.nat(30_000) },
  );
  const batch = fc.record({ steps: fc.array(step, { minLength: 1, maxLength: 6 }), again: fc.boolean() });
  fc.assert(
    fc.property(fc.array(batch, { maxLength: 12 }), fc.boolean(), fc.nat(80), (batches, ended, moment) => {
      const sent = snapshot(1);
      const { db } = record([load, dom(sent)]);
      batches.forEach(({ steps, again }, at) => {
        const events = steps.flatMap((size, nth) =>
          (size === 'snapshot' ? snapshot : change)(sent.at(-1).timestamp + 1 + nth, size),
        );
        sent.push(...events);
        expect(ingest(db, { session, seq: at + 2, entries: [dom(events)] })).toBe(true);
        if (again) expect(ingest(db, { session, seq: at + 2, entries: [dom(events)] })).toBe(false);
      });
      if (ended) endSession(db, 'tab');

      const recording = openRecording(db, 'tab');
      expect(recording.info.eventCount).toBe(sent.length);
      expect(recording.chunks().flatMap((chunk) => recording.events(chunk))).toEqual(sent);
      const times = sent.map(({ timestamp }) => timestamp);
      expect(recording.chunks().flatMap((chunk) => times.filter(recording.chunkIndex(chunk)))).toEqual(
        sent.filter(({ type }) => type === 3).map(({ timestamp }) => timestamp),
      );
      const before = sent.filter(({ timestamp }) => timestamp <= moment);
      expect(recording.eventsAt(1, moment)).toEqual(
        before.slice(before.findLastIndex(({ type }) => type === 4)),
      );
    }),
    { numRuns: 30 },
  );
});

test('a malformed event and a corrupt chunk each cost their own stretch, as a gap', () => {
  const broken = { ...dom(change(2, 1)), events: `{"type":3\n${JSON.stringify(change(2, 1)[0])}` };
  const { db, recording } = record([load, dom(snapshot(1)), broken, dom(snapshot(5))]);
  expect(recording.eventsAt(1, 3)).toHaveLength(3);
  expect(recording.gaps()).toEqual([{ ts: 2, to: 2, missing: 'dom', reason: '1 malformed event left out' }]);

  db.exec("UPDATE chunks SET data = x'00ff' WHERE from_ts = 2");
  expect(recording.eventsAt(1, 3)).toHaveLength(2);
  expect(recording.eventsAt(1, 5)).toHaveLength(2);
  expect(recording.gaps().at(-1).reason).toBe('the stored events are corrupt');
});

test('one changed byte in any chunk, open or sealed, costs that chunk only, also after the session ends', () => {
  const entries = [snapshot(1), change(2, 50), snapshot(3), change(4, 50), change(5, 50)].map((events) =>
    dom(events),
  );
  const timesIn = (recording) =>
    recording.chunks().flatMap((chunk) => recording.events(chunk).map(({ timestamp }) => timestamp));
  fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 5 }),
      fc.constantFrom('data', 'nodes'),
      fc.nat(),
      fc.nat(7),
      (ts, column, at, bit) => {
        const { db, recording } = record([load, ...entries]);
        const bytes = db.prepare(`SELECT ${column} FROM chunks WHERE from_ts = ?`).pluck().get(ts);
        bytes[at % bytes.length] ^= 1 << bit;
        db.prepare(`UPDATE chunks SET ${column} = ? WHERE from_ts = ?`).run(bytes, ts);
        const expectOneGap = (read) => {
          expect(timesIn(read)).toEqual([1, 1, 2, 3, 3, 4, 5].filter((time) => time !== ts));
          expect(read.gaps()).toEqual([
            { ts, to: ts, missing: 'dom', reason: 'the stored events are corrupt' },
          ]);
        };
        expectOneGap(recording);
        endSession(db, session.id);
        expectOneGap(openRecording(db, session.id));
      },
    ),
  );
});

test("the page's and the browser's views of a request make one row, in whichever order they come", () => {
  const request = { kind: 'request', method: 'POST', url: 'http://localhost:3000/graphql' };
  const reply = { text: '{"data":null,"errors":[{"message":"No such cart"}]}' };
  const page = [
    { ...request, ts: 10, seenBy: 'page', key: 'p1', type: 'fetch', load: 'a' },
    {
      ...request,
      ts: 10,
      seenBy: 'page',
      key: 'p1',
      type: 'fetch',
      load: 'a',
      status: 200,
      durationMs: 9,
      responseBody: reply,
      responseHeaders: {},
    },
  ];
  const browser = [
    {
      ...request,
      ts: 12,
      seenBy: 'browser',
      key: 'b1',
      type: 'xhr',
      status: 200,
      durationMs: 5,
      responseHeaders: { server: 'shop' },
    },
  ];
  for (const order of [
    [...page, ...browser],
    [...browser, ...page],
    [page[0], ...browser, page[1]],
  ]) {
    const { recording } = record([load], ...order.map((entry) => [entry]));
    const rows = recording.rows('request');
    expect(rows).toMatchObject([
      {
        ts: 10,
        load: 1,
        type: 'fetch',
        status: 200,
        durationMs: 5,
        graphqlError: 'No such cart',
        problem: 'failed-request',
      },
    ]);
    expect(recording.requestDetail(rows[0].id)).toEqual({
      responseBody: reply,
      responseHeaders: { server: 'shop' },
    });
  }
});

test('repeats are grouped, and sessions are found by their words in any case', () => {
  const error = (ts, message) => ({
    kind: 'console',
    ts,
    load: 'a',
    level: 'error',
    source: 'uncaught',
    message,
  });
  const { db, recording } = record([load, error(2, 'ÜBER broke'), error(3, 'Other'), error(4, 'ÜBER broke')]);
  expect(recording.groups('console')).toMatchObject([
    { count: 2, firstTs: 2, latest: { ts: 4 } },
    { count: 1 },
  ]);
  expect(recording.count('console', { text: 'über' })).toBe(2);
  expect(listSessions(db, { query: 'localhost über' })).toMatchObject([{ id: 'tab', errorCount: 3 }]);
  expect(listSessions(db, { query: 'über absent' })).toEqual([]);
});
