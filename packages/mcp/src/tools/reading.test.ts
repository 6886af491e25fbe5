import { openDb } from '@peek/store/db';
import { afterAll, expect, test } from 'vitest';
import {
  adds,
  domEntry,
  element,
  loadEntry,
  mutation,
  ORIGIN,
  recorded,
  snapshot,
  text,
} from '../../../../e2e/fixtures/recorded';
import { runTool } from '../run-tool';
import { Services } from '../services';
import { TOOLS } from '../tools';

const db = openDb();
const services = new Services();
afterAll(async () => {
  db.close();
  await services.close();
});

function session(id, entries) {
  recorded([loadEntry(1), domEntry(snapshot(1)), ...entries], { db, id });
  return async (name, args) => {
    const { text } = await runTool(
      TOOLS.find((tool) => tool.name === name),
      { sessionId: id, ...args },
      services,
      { client: 'test' },
    );
    return JSON.parse(text);
  };
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const click = (ts, name, more) => ({
  kind: 'action',
  ts,
  load: 'a',
  type: 'click',
  target: { node: 3, tag: 'button', role: 'button', name },
  ...more,
});
const logged = (ts, message, more) => ({
  kind: 'console',
  ts,
  load: 'a',
  level: 'error',
  source: 'uncaught',
  message,
  ...more,
});
const request = (ts, path, status, more) => ({
  kind: 'request',
  ts,
  load: 'a',
  seenBy: 'page',
  key: `${ts}`,
  type: 'fetch',
  method: 'GET',
  url: ORIGIN + path,
  status,
  durationMs: 1,
  ...more,
});

test("a long session's summary has markers first, repeats grouped, the end in full and the rest in stretches", async () => {
  const call = session('long', [
    { kind: 'marker', ts: 5, note: 'Total looks wrong' },
    ...times(500, (n) => click(10 + n * 1_000, `Step ${n}`, n === 499 && { agent: 'helper' })),
    ...times(3, (n) => request(20 + n, `/orders/${n}`, 500)),
    logged(30, 'Broke'),
  ]);
  const { problems, timeline, nextCursor } = await call('get_session_summary');
  expect(problems).toMatchObject([
    { kind: 'marker' },
    { kind: 'error' },
    { kind: 'failed-request', count: 3 },
  ]);
  expect(nextCursor).toBeUndefined();
  expect(timeline.at(-1)).toMatchObject({ target: { name: 'Step 499' }, agent: 'helper' });
  expect(timeline.reduce((sum, { actions = 1 }) => sum + actions, 0)).toBe(500);
  const whole = await call('get_session_summary', { maxChars: 200_000 });
  expect(whole.timeline.filter(({ kind }) => kind === 'action')).toHaveLength(500);
});

test('an explanation fits one reply however much there is to tell, and keeps what is nearest the error', async () => {
  const long = 'word '.repeat(2_000);
  const call = session('crowded', [
    ...times(30, (n) => click(10 + n, `${n} ${long}`.slice(0, 999), { value: long })),
    ...times(30, (n) =>
      request(50 + n, `/call-${n}?${'q'.repeat(900)}`, 500, {
        requestBody: { text: long },
        responseBody: { text: long },
      }),
    ),
    domEntry(
      times(99, (n) => mutation(90, { adds: adds(3, element(10 + n * 2, 'p', {}, text(11 + n * 2, long))) })),
    ),
    ...times(5, (n) =>
      logged(91 + n, n + long, {
        stack: times(50, (line) => `\n    at ${'f'.repeat(60)} (${ORIGIN}/app.js:${line + 1}:1)`).join(''),
      }),
    ),
  ]);
  const { error, actions, requests, domChanges, nextCursor } = await call('get_user_action_before_error');
  expect(nextCursor).toBeUndefined();
  expect(error.frames[0].line).toBe(1);
  expect(actions.at(-1).ts).toBe(39);
  expect(requests.at(-1).ts).toBe(79);
  expect(domChanges).not.toEqual([]);
});

test('explains a request or a marker, and says so when nothing went wrong', async () => {
  const page = '<!doctype html><style>p { color: red }</style><h1>Bad gateway</h1>';
  const call = session('quiet', [
    click(10, 'Save'),
    request(20, '/save', 502, { responseBody: { text: page } }),
    click(30, 'Close'),
    { kind: 'marker', ts: 40, note: 'Not saved' },
  ]);
  const explain = (args) => call('get_user_action_before_error', args);
  const [marker, failed] = (await call('get_session_summary')).problems;
  expect(await explain({ errorId: failed.id })).toMatchObject({
    actions: [{ target: { name: 'Save' } }],
    requests: [{ responseBody: 'Bad gateway' }],
  });
  expect(await explain({ errorId: marker.id, limit: 1 })).toMatchObject({
    error: { kind: 'marker', message: 'Not saved' },
    actions: [{ ts: 30 }],
  });
  expect(await explain({ to: 15 })).toMatchObject({
    summary: expect.stringContaining('No error or other problem'),
    actions: [{ ts: 10 }],
  });
  expect(await explain({ errorId: 'console-99' })).toMatchObject({ code: 'unknown_error' });
});

test('lists narrow by level, text and time, and page through to their end', async () => {
  const call = session('lists', [
    ...times(300, (n) => logged(10 + n, `Line ${n}`, { level: n ? 'log' : 'warn' })),
    request(5, '/fine', 200),
    request(6, '/lost', 404),
  ]);
  const messages = async (args) =>
    (await call('get_session_console_errors', args)).errors.map(({ message }) => message);
  expect(await messages({})).toEqual([]);
  expect(await messages({ level: 'warn' })).toEqual(['Line 0']);
  expect(await messages({ level: 'log', query: 'LINE 29', from: 309 })).toEqual(['Line 299']);
  const seen = new Set();
  let cursor;
  do {
    const reply = await call('get_session_console_errors', { level: 'all', cursor });
    for (const { message } of reply.errors) seen.add(message);
    cursor = reply.nextCursor;
  } while (cursor);
  expect(seen.size).toBe(300);
  expect((await call('get_session_network_errors')).requests).toMatchObject([{ status: 404 }]);
  expect((await call('get_session_network_errors', { all: true, query: 'fine' })).requests).toMatchObject([
    { status: 200 },
  ]);
  expect(await call('get_request', { requestId: 'load-1' })).toMatchObject({ code: 'unknown_request' });
});

test('percentiles are durations that were measured', async () => {
  const phases = { inputDelayMs: 0, processingMs: 0, presentationMs: 0 };
  const call = session(
    'timed',
    times(20, (n) => ({
      kind: 'interaction',
      ts: 10 + n,
      load: 'a',
      type: 'pointer',
      durationMs: (n + 1) * 10,
      ...phases,
    })),
  );
  const { percentiles, interactions } = await call('get_performance');
  expect(percentiles).toEqual({ count: 20, p50: 100, p75: 150, p90: 180, p95: 190, p98: 200, max: 200 });
  expect(interactions[0].durationMs).toBe(200);
  expect((await call('get_performance', { ts: 11 })).percentiles.count).toBe(2);
});

const KEY_NOTICE =
  'Each child in a list should have a unique "key" prop.\n\nSee https://react.dev/link/warning-keys';
const notice = (ts, message = KEY_NOTICE) =>
  logged(ts, message, {
    source: 'console',
    stack: `Error${times(9, (n) => `\n    at warn (${ORIGIN}/node_modules/react-dom.js:${n + 1}:1)`).join('')}`,
  });

test.for([
  KEY_NOTICE,
  'Warning: Invalid DOM property `class`.',
  'The above error occurred in the <Cart> component:',
])("a framework's notice does not hide the error or the server fault before it: %s", async (message) => {
  const explained = (id, ...entries) =>
    session(`${id} ${message}`, [...entries, click(20, 'More'), notice(30, message)])(
      'get_user_action_before_error',
    );
  expect(await explained('crash', logged(10, 'TypeError: no cart'))).toMatchObject({
    error: { ts: 10 },
    otherProblems: [{ ts: 30 }],
  });
  expect((await explained('fault', request(10, '/cart', 500))).error.kind).toBe('failed-request');
  const alone = await explained('alone');
  expect(alone.error).toMatchObject({ ts: 30, inLibrary: true, frames: [{ line: 1 }] });
  expect(alone.summary).not.toContain('node_modules');
});

test('a long message keeps its end, and a long body gives the error that says something', async () => {
  const filler = '"error":null,'.repeat(200);
  const { error, requests } = await session('long message', [
    request(10, '/page', 200, { responseBody: { text: `0:{${filler}}\n1:E{"message":"db is locked"}` } }),
    logged(20, `Hydration failed.${' Advice.'.repeat(500)}\n+ object\n- undefined`),
  ])('get_user_action_before_error');
  expect(error.message).toMatch(/^Hydration failed.*- undefined$/s);
  expect(requests[0].responseBody).toContain('db is locked');
});

test('what followed the last action is the subject, and an older error is pointed to', async () => {
  const call = session('stale', [logged(10, 'No analytics'), click(20, 'Save'), request(30, '/save', 422)]);
  expect(await call('get_user_action_before_error')).toMatchObject({
    subject: { kind: 'failed-request' },
    otherProblems: [{ kind: 'error', ts: 10 }],
  });
});

test.for([
  ['[vite] hot updated: /src/Cart.jsx', ['/src/Cart.jsx']],
  ['[HMR]  - ./src/Cart.jsx', ['./src/Cart.jsx']],
  ['[Fast Refresh] done in 81ms', []],
])('names the hot update before a crash, unless an action came between: %s', async ([line, files]) => {
  const update = logged(2_000, line, { level: 'debug', source: 'console' });
  const explained = (at) =>
    session(`${line} ${at}`, [update, click(at, 'Open'), logged(2_100, 'Broke')])(
      'get_user_action_before_error',
    );
  expect(await explained(10)).toMatchObject({
    summary: expect.stringContaining('just after a hot update'),
    hotUpdate: { ts: 2_000, files },
  });
  expect((await explained(2_050)).hotUpdate).toBeUndefined();
});

test("gives a socket's last message, and a failed build in place of a dev server's socket", async () => {
  const socket = (ts, more) => request(ts, `/socket-${ts}`, 101, { type: 'websocket', ...more });
  const message = (ts, of, text) => ({
    kind: 'message',
    ts,
    load: 'a',
    request: of,
    direction: 'received',
    body: { text },
  });
  const call = session('sockets', [
    socket(2),
    socket(3, { url: 'ws://localhost:3000/' }),
    logged(5, '[vite] connected.', { level: 'debug' }),
    message(4, '3', '{"type":"connected"}'),
    message(10, '2', '{"price":null}'),
    logged(11, 'No price'),
    message(2_000, '3', '{"type":"error","err":{"message":"Unexpected token"}}'),
    logged(2_001, 'Failed to reload'),
  ]);
  const messages = async (to) =>
    (await call('get_user_action_before_error', { to })).requests.map(({ lastMessage }) => lastMessage.text);
  expect(await messages(15)).toEqual(['{"price":null}']);
  expect(await messages(2_005)).toEqual(['{"price":null}']);
  expect((await call('get_user_action_before_error')).subject.message).toBe(
    'The build failed: Unexpected token',
  );
});

test('says when a failed call was blocked by CORS', async () => {
  const away = (ts, path, more) =>
    request(ts, '', undefined, { url: `http://localhost:4000${path}`, ...more });
  const blocked = { failure: 'net::ERR_FAILED' };
  const call = session('cors', [
    away(10, '/plain', { ...blocked, responseHeaders: { vary: 'origin' } }),
    away(20, '/put', { ...blocked, method: 'PUT' }),
    away(21, '/put', { method: 'OPTIONS', status: 204, responseHeaders: { allow: 'PUT' } }),
    away(30, '/unseen', blocked),
    away(40, '/down', { failure: 'net::ERR_CONNECTION_REFUSED' }),
    request(50, '/own', undefined, blocked),
  ]);
  expect((await call('get_session_network_errors')).requests.map(({ cors }) => cors).reverse()).toEqual([
    expect.stringContaining(`the reply has no Access-Control-Allow-Origin for ${ORIGIN}`),
    expect.stringContaining("the preflight's reply has no"),
    expect.stringMatching(/^Probably/),
    undefined,
    undefined,
  ]);
});
