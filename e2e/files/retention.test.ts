import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { encodeFrame, readFrames } from '@peek/host/framing';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { splitMessage } from '@peek/protocol/message-parts';
import { expect, onTestFinished, test } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { PEEK, runPeek } from '../fixtures/cli';
import { createHome } from '../fixtures/home';
import { domEntry, element, loadEntry, mutation, ORIGIN, snapshot, text } from '../fixtures/recorded';

const DAY_MS = 86_400_000;

const clockAt = (days) => ({
  NODE_OPTIONS: `--import=data:text/javascript,Date.now=(now=>()=>now()+(${days * DAY_MS}))(Date.now)`,
});

function user(retention) {
  const home = createHome();
  onTestFinished(home.remove);
  mkdirSync(home.peekHome);
  if (retention) writeFileSync(join(home.peekHome, 'policy.json'), JSON.stringify({ retention }));
  const sessions = async (line, env) =>
    JSON.parse((await runPeek(home, ['sessions', ...line.split(' '), '--json'], { env })).stdout);
  return { home, sessions, listed: async () => (await sessions('list')).sessions.map(({ id }) => id).sort() };
}

/** The built host, with the test in the extension's place: hours of recording then take a moment. */
async function startHost(home, env = {}) {
  const host = spawn(process.execPath, [PEEK, `chrome-extension://${EXTENSION_ID}/`], {
    env: { ...home.env, ...env },
  });
  const exited = once(host, 'exit');
  onTestFinished(() => host.kill());
  const send = (message) =>
    host.stdin.write(Buffer.concat(Array.from(splitMessage(JSON.stringify(message)), encodeFrame)));
  const awaited = new Map();
  void (async () => {
    for await (const part of readFrames(host.stdout)) {
      const { type, n, id } = JSON.parse(part.text);
      if (type === 'call') send({ type: 'reply', id, outcome: { result: { unanswered: [], paused: [] } } });
      else awaited.get(n)?.();
    }
  })();
  const acknowledged = (message) =>
    new Promise((resolve) => {
      awaited.set(awaited.size + 1, resolve);
      send({ ...message, n: awaited.size });
    });
  send({ type: 'hello', profile: 'work', openSessions: [] });
  const seqs = {};
  return {
    record(id, entries) {
      seqs[id] = (seqs[id] ?? 0) + 1;
      return acknowledged({ type: 'batch', session: { id, origin: ORIGIN }, seq: seqs[id], entries });
    },
    end: (sessionId, ts) => acknowledged({ type: 'end', sessionId, ts }),
    stop: () => host.stdin.end() && exited,
  };
}

const error = (ts, message) => ({
  kind: 'console',
  ts,
  load: 'a',
  level: 'error',
  source: 'console',
  message,
});
const page = (ts, words) => domEntry(snapshot(ts, element(4, 'p', {}, text(5, words))));
const request = (ts, key, more) => ({
  ...{ kind: 'request', ts, load: 'a', seenBy: 'page', key },
  ...{ method: 'GET', url: `${ORIGIN}/${key}`, type: 'fetch', status: 200, ...more },
});
const message = (ts, words) => ({
  ...{ kind: 'message', ts, load: 'a', request: 'socket' },
  ...{ direction: 'received', body: { text: words } },
});
const bug = (ts) => [loadEntry(ts), page(ts, 'Basket'), error(ts + 1, 'The basket broke')];

/** About 10 kB for each second, with a new snapshot every 50. */
const polling = (start, from, to) =>
  Array.from({ length: to - from }, (_, at) => from + at).flatMap((tick) => {
    const ts = start + tick * 1_000;
    return [
      request(ts, `poll-${tick}`, { responseBody: { text: randomBytes(8_000).toString('base64') } }),
      tick % 50 === 0
        ? page(ts, `Tick ${tick}`)
        : domEntry([mutation(ts, { texts: [{ id: 5, value: `Tick ${tick}` }] })]),
    ];
  });

test('a tab that outgrows the store loses its old part, as a gap, and the other sessions stay', async () => {
  const { home, sessions, listed } = user({ maxMegabytes: 2 });
  const start = Date.now() - 3_600_000;
  const host = await startHost(home);
  await host.record('bug', bug(start - DAY_MS));
  await host.end('bug', start - DAY_MS);
  await host.record('long', [
    loadEntry(start),
    request(start, 'socket', { type: 'websocket', status: 101 }),
    { kind: 'route', ts: start + 1, load: 'a', url: `${ORIGIN}/board`, how: 'push' },
    error(start + 2, 'An early slip'),
    ...polling(start, 0, 400),
    error(start + 399_500, 'A late slip'),
  ]);
  await sessions('export long --out early.peek');

  const planned = await sessions('prune --dry-run');
  expect(planned).toMatchObject({ sessions: [], shortened: [{ id: 'long' }] });
  expect(planned.bytes).toBeGreaterThan(3_000_000);
  expect(await sessions('prune')).toMatchObject({ sessions: [], shortened: [{ id: 'long' }] });
  await host.record('long', [...polling(start, 400, 520), message(start + 519_500, 'Still here')]);
  expect(await sessions('prune')).toMatchObject({ sessions: [], shortened: [{ id: 'long' }] });
  expect(await listed()).toEqual(['bug', 'long']);
  expect(statSync(join(home.peekHome, 'sessions.db')).size).toBeLessThan(2_000_000);

  const agent = await connectAgent(home);
  onTestFinished(agent.close);
  const ask = (tool, args) => agent.call(tool, { sessionId: 'long', ...args });
  const { errors, gaps } = await ask('get_session_console_errors');
  expect(errors).toMatchObject([{ message: 'A late slip' }]);
  expect(gaps).toMatchObject([{ ts: start, missing: 'all', reason: expect.stringContaining('pruned') }]);
  const firstTick = Math.ceil((gaps[0].to - start) / 1_000);
  for (const tick of [firstTick, 519])
    expect(await ask('get_dom_snapshot', { ts: start + tick * 1_000, format: 'text' })).toMatchObject({
      content: `Tick ${tick}`,
      url: `${ORIGIN}/board`,
    });
  const early = await agent.fail('get_dom_snapshot', {
    sessionId: 'long',
    ts: start + 5_000,
    format: 'text',
  });
  expect(early).toMatchObject({ code: 'no_snapshot', gaps });
  expect(JSON.stringify(await ask('get_request', { requestId: 'request-2' }))).toContain('Still here');
  expect((await sessions('list --query slip')).sessions).toMatchObject([{ id: 'long', errorCount: 1 }]);
  expect((await sessions('list --query early')).sessions).toEqual([]);

  await sessions('export long --out late.peek');
  const colleague = user();
  for (const file of ['early.peek', 'late.peek', 'late.peek'])
    await colleague.sessions(`import ${join(home.dir, file)}`);
  expect((await colleague.sessions('list')).sessions).toMatchObject([
    { errorCount: 1 },
    { id: 'long', errorCount: 2 },
  ]);
});

test('a jump of the clock, ahead or back, makes no session old, and an old one still goes', async () => {
  const { home, sessions, listed } = user();
  const recordAt = async (days, id, ageDays = 0) => {
    const host = await startHost(home, clockAt(days));
    await host.record(id, bug(Date.now() + (days - ageDays) * DAY_MS - 1_000));
    await host.stop();
  };
  await recordAt(0, 'before');
  expect((await sessions('prune --dry-run', clockAt(40))).sessions).toEqual([]);
  await recordAt(40, 'ahead');
  await recordAt(-40, 'back');
  await recordAt(0, 'old', 31);
  expect((await sessions('prune')).sessions).toMatchObject([{ id: 'old', reason: 'age' }]);
  expect(await listed()).toEqual(['ahead', 'back', 'before']);
});
