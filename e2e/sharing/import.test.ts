import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gunzipSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from '../fixtures/test';

const START = 1_700_000_000_000;
const TOKEN = 'eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxMjM0NTY3ODkwIn0.c2lnbmF0dXJlLW9mLXRoZS10b2tlbg';

const text = (id, textContent) => ({ type: 3, id, textContent });
const element = (id, tagName, attributes, ...childNodes) => ({
  type: 2,
  id,
  tagName,
  attributes,
  childNodes,
});
const at = (offset, type, data) => ({ type, data, timestamp: START + offset });
const retext = (offset, id, value) =>
  at(offset, 3, { source: 0, adds: [], removes: [], attributes: [], texts: [{ id, value }] });

function opening(href, title) {
  const body = element(
    6,
    'body',
    {},
    element(7, 'input', { 'aria-label': 'Coupon' }),
    element(8, 'input', { type: 'password' }),
    element(9, 'button', {}, element(10, 'span', {}, text(11, 'Apply'))),
    element(12, 'p', { id: 'status' }, text(13, 'Ready')),
  );
  const html = element(2, 'html', {}, element(3, 'head', {}, element(4, 'title', {}, text(5, title))), body);
  return [
    at(0, 4, { href, width: 800, height: 600 }),
    at(0, 2, { node: { type: 0, id: 1, childNodes: [html] }, initialOffset: { top: 0, left: 0 } }),
  ];
}

const checkout = [
  ...opening(`https://shop.example/cart?token=${TOKEN}`, 'Cart'),
  at(100, 3, { source: 5, id: 7, text: 'SAV', isChecked: false }),
  at(200, 3, { source: 5, id: 7, text: 'SAVE20', isChecked: false }),
  at(300, 3, { source: 5, id: 8, text: 'hunter2-hunter2', isChecked: false }),
  at(400, 3, { source: 2, type: 2, id: 10, x: 1, y: 1 }),
  at(500, 6, {
    plugin: 'rrweb/network@1',
    payload: {
      requests: [
        {
          url: 'https://shop.example/api/coupon',
          method: 'POST',
          status: 500,
          initiatorType: 'fetch',
          startTime: 10,
          endTime: 60,
          requestHeaders: { Cookie: 'sid=cookie-value' },
          requestBody: '{"password":"body-secret"}',
          responseBody: '{"error":"Expired"}',
        },
      ],
    },
  }),
  retext(510, 13, 'Größe ✓'),
  at(520, 6, {
    plugin: 'rrweb/console@1',
    payload: {
      level: 'error',
      payload: [JSON.stringify(`Coupon failed with Bearer ${TOKEN}`)],
      trace: ['apply (https://shop.example/app.js:10:5)'],
    },
  }),
];

function importer(home, peek) {
  return async (content, name = 'events.json') => {
    writeFileSync(join(home.dir, name), content);
    const { code, stdout } = await peek(['sessions', 'import', name, '--json']);
    return { ...JSON.parse(stdout), exit: code };
  };
}

test("another tool's events are explained like peek's own, with their secrets masked", async ({
  home,
  peek,
  agent,
}) => {
  const { id: sessionId } = await importer(home, peek)(JSON.stringify(checkout));
  const { sessions } = await agent.call('list_recent_sessions', { query: 'coupon' });
  expect(sessions).toMatchObject([
    {
      id: sessionId,
      source: 'import',
      origin: 'https://shop.example',
      title: 'Cart',
      eventCount: checkout.length,
      errorCount: 1,
    },
  ]);

  const why = await agent.call('get_user_action_before_error', { sessionId });
  expect(why.error.frames[0]).toMatchObject({ function: 'apply', line: 10 });
  expect(why.actions.map(({ type }) => type).sort()).toEqual(['click', 'fill', 'fill']);
  expect(JSON.stringify(why.actions)).toMatch(/SAVE20/);
  expect(JSON.stringify(why.actions)).toMatch(/"button".*Apply/);
  expect(JSON.stringify(why.requests)).toMatch(/500.*Expired/);
  expect(
    (await agent.call('get_dom_snapshot', { sessionId, format: 'text', selector: '#status' })).content,
  ).toBe('Größe ✓');

  await peek(['sessions', 'export', sessionId, '--out', 'all.peek']);
  expect(gunzipSync(readFileSync(join(home.dir, 'all.peek'))).toString()).not.toMatch(
    /eyJ|hunter2|cookie-value|body-secret/,
  );
});

test('every usual shape of one recording is the same session, stored once', async ({ home, peek }) => {
  const importText = importer(home, peek);
  const { id } = await importText(JSON.stringify(checkout));
  const packed = checkout.map((event) =>
    deflateSync(JSON.stringify({ ...event, v: 'v1' })).toString('latin1'),
  );
  const shapes = [
    `\ufeff${checkout.map((event) => JSON.stringify(event)).join('\r\n')}\r\n`,
    JSON.stringify({ tags: ['a'], snapshots: checkout, count: 9 }, null, 2),
    gzipSync(JSON.stringify(checkout)),
    JSON.stringify(packed),
    JSON.stringify(checkout.map((event) => ({ ...event, timestamp: event.timestamp / 1000 }))),
    JSON.stringify([...checkout.slice(5), ...checkout.slice(0, 5)]),
  ];
  for (const shape of shapes)
    expect(await importText(shape)).toMatchObject({ exit: 0, id, outcome: 'already-there' });
});

test('a long recording with one snapshot reads rightly at any moment, and exports as it came', async ({
  home,
  peek,
  agent,
}) => {
  const events = [
    ...opening('https://long.example/', 'Long'),
    ...Array.from({ length: 20_000 }, (_, nth) => retext(nth + 1, 13, `Tick ${nth + 1}`)),
  ];
  const { id: sessionId, eventCount } = await importer(home, peek)(JSON.stringify(events));
  expect(eventCount).toBe(events.length);
  for (const tick of [1, 12_345, 20_000]) {
    const { content } = await agent.call('get_dom_snapshot', {
      sessionId,
      ts: START + tick,
      format: 'text',
      selector: '#status',
    });
    expect(content).toBe(`Tick ${tick}`);
  }
  const { stdout } = await peek(['sessions', 'export', sessionId, '--format', 'rrweb', '--out', '-']);
  expect(JSON.parse(stdout)).toEqual(events);
});

test('a big file reports progress, and one past the limit is refused by its size alone', async ({
  home,
  peek,
}) => {
  const file = join(home.dir, 'big.json');
  writeFileSync(file, JSON.stringify(checkout) + ' '.repeat(6_000_000));
  expect(await peek(['sessions', 'import', file])).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/Reading: \d+%/),
  });
  truncateSync(file, 1024 ** 3 + 1);
  const { stdout, stderr } = await peek(['sessions', 'import', file, '--json']);
  expect(JSON.parse(stdout)).toMatchObject({ code: 'import_too_large' });
  expect(stderr).toBe('');
});

test('a truncated, foreign, damaged or newer file is named as such, and leaves the store as it was', async ({
  home,
  peek,
}) => {
  const importText = importer(home, peek);
  const { id } = await importText(JSON.stringify(checkout));
  await peek(['sessions', 'export', id, '--out', 'whole.peek']);
  const zipped = readFileSync(join(home.dir, 'whole.peek'));
  const bundle = gunzipSync(zipped).toString().replace(id, 'another');
  const store = () =>
    ['sessions.db', 'sessions.db-wal'].map((name) =>
      readFileSync(join(home.peekHome, name), { flag: 'a+' }).toString('base64'),
    );
  const before = store();

  const refusals = [
    [JSON.stringify(checkout).slice(0, -40), /truncated/],
    [zipped.subarray(0, -30), /truncated/],
    [bundle.slice(0, bundle.lastIndexOf('{"sha256"')), /truncated/],
    [bundle, /checksum/],
    [bundle.replace(/"version":\d+/, '"version":99'), /newer peek/],
    [bundle.replace('another', '../../escape'), /no valid header/],
    ['{"log":{"version":"1.2","entries":[]}}', /not an rrweb event/],
    ['name,price\nTea,4\n', /not JSON/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47]), /not UTF-8/],
    ['', /no rrweb events/],
    [JSON.stringify([at(1, 3, { source: 1, positions: [] })]), /no full snapshot/],
    [JSON.stringify([...checkout, at(900, 3, { source: 0 }), at(901, 2, null)]), /shape of its type/],
    [`[{"data":${'['.repeat(50_000)}`, /levels deep/],
  ];
  for (const [content, cause] of refusals) {
    expect(await importText(content)).toMatchObject({
      exit: 1,
      summary: expect.stringMatching(cause),
      next: expect.any(String),
    });
  }
  expect(store()).toEqual(before);
});

test('a small file that would fill the memory is refused within a small heap', async ({ home, peek }) => {
  const filled = (item, megabytes) =>
    `{"type":5,"timestamp":${START},"data":{"payload":[${`${item},`.repeat((megabytes * 1024 ** 2) / (item.length + 1))}0]}}`;
  const session = { id: 'bomb', origin: '', url: '', title: '', startedAt: 1, lastAt: 1, endedAt: 1 };
  const header = {
    format: 'peek-bundle',
    version: 1,
    peek: '',
    session: { ...session, loads: [], phrases: [] },
  };
  const bundle = (line) => `${JSON.stringify(header)}\n${line}\n`;
  const bombs = {
    objects: `[${filled('{}', 100)}]`,
    spread: `[${Array(200).fill(filled('{}', 0.1))}]`,
    numbers: `[${filled('0', 12)}]`,
    packed: JSON.stringify([deflateSync(filled('[]', 10)).toString('latin1')]),
    line: bundle(filled('{}', 10)),
    events: bundle(JSON.stringify({ kind: 'dom', ts: START, load: 'a', events: filled('{}', 10) })),
  };
  for (const [name, text] of Object.entries(bombs)) {
    writeFileSync(join(home.dir, 'bomb.gz'), gzipSync(text, { level: 1 }));
    const env = { NODE_OPTIONS: '--max-old-space-size=150' };
    const { stdout } = await peek(['sessions', 'import', 'bomb.gz', '--json'], { env });
    expect(stdout, name).toContain('"import_too_large"');
  }
});

const REFERENCE = process.env.PEEK_REFERENCE_DATA;

describe.skipIf(!REFERENCE)('public recordings, from rrweb 0.x to 2.x', () => {
  test('import, and answer queries', async ({ peek, agent }) => {
    for (const { file, events, replayToEnd } of JSON.parse(
      readFileSync(join(REFERENCE, 'rrweb', 'index.json'), 'utf8'),
    )) {
      const { stdout } = await peek(['sessions', 'import', join(REFERENCE, 'rrweb', file), '--json']);
      const { id: sessionId, eventCount, startedAt, endedAt } = JSON.parse(stdout);
      expect([eventCount, endedAt - startedAt]).toEqual([events, replayToEnd.ms]);
      expect((await agent.call('get_session_summary', { sessionId })).timeline.length).toBeGreaterThan(0);
      const { content } = await agent.call('get_dom_snapshot', {
        sessionId,
        format: 'html',
        maxChars: 5_000_000,
      });
      expect(content.match(/<[a-z]/g).length).toBeGreaterThan(replayToEnd.elements * 0.9);
    }
  });
});
