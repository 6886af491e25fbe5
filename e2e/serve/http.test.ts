import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { expect, test } from '../fixtures/test';
import { processes, processesUnder } from './processes';
import { KEY, startServer } from './start-server';

async function serverWith(home, options) {
  const server = await startServer(home, options);
  onTestFinished(() => server.stop());
  return server;
}

function post(server, headers, body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping' })) {
  return fetch(server.url, {
    method: 'POST',
    headers: {
      'content-type': 'application/json',
      accept: 'application/json, text/event-stream',
      ...headers,
    },
    body,
  });
}

test('only a request with the key and no foreign origin is served, and health needs no key or browser', async ({
  home,
}) => {
  const server = await serverWith(home, { env: { PEEK_CHROMIUM: join(home.dir, 'none') } });
  const { origin, hostname } = new URL(server.url);
  expect(hostname).toBe('127.0.0.1');
  expect(await (await fetch(`${origin}/health`)).json()).toMatchObject({ status: 'ok' });

  const key = { 'x-api-key': KEY };
  for (const [headers, status] of [
    [key, 200],
    [{ authorization: `Bearer ${KEY}` }, 200],
    [{ ...key, origin }, 200],
    [{}, 401],
    [{ 'x-api-key': '' }, 401],
    [{ 'x-api-key': KEY.slice(0, -1) }, 401],
    [{ authorization: `Basic ${KEY}` }, 401],
    [{ ...key, origin: 'https://other.test' }, 403],
    [{ ...key, origin: 'http://127.0.0.1:1' }, 403],
    [{ ...key, origin: 'null' }, 403],
  ])
    expect((await post(server, headers)).status, JSON.stringify(headers)).toBe(status);
  expect((await fetch(server.url, { headers: key })).status).toBe(405);
  expect((await post(server, key, '{"jsonrpc":')).status).toBe(400);
  const large = await post(server, key, JSON.stringify({ padding: 'x'.repeat(2 ** 20) }));
  expect([large.status, (await large.json()).error.message]).toEqual([
    413,
    expect.stringContaining('1048576'),
  ]);
  expect((await (await server.connect()).call('get_status')).summary).toContain('no browser');
});

test.for([
  [[], { PEEK_API_KEY: ' ' }, 'does not start without PEEK_API_KEY'],
  [['--port', '70000'], {}, '"70000" is not a port'],
  [['--allow-host', '*'], {}, '--allow-host cannot take "*"'],
  [[], { PEEK_MAX_CALLS: 'many' }, 'PEEK_MAX_CALLS is "many"'],
])('it does not start with %j and %j', async ([args, env, message], { peek }) => {
  const { code, stderr } = await peek(['serve', ...args], { env: { PEEK_API_KEY: KEY, PORT: '0', ...env } });
  expect([code, stderr]).toEqual([1, expect.stringContaining(message)]);
});

test('settings come from .env, and the summary gives the limits', async ({ home }) => {
  const cwd = join(home.dir, 'service');
  mkdirSync(cwd);
  writeFileSync(join(cwd, '.env'), '\ufeffPEEK_API_KEY="from a file"\r\nPORT=0\r\nPEEK_MAX_SESSIONS=3\r\n');
  const server = await serverWith(home, { cwd, env: { PEEK_API_KEY: '', PORT: '' } });
  expect(server.output).toMatch(/3 sessions.*Tracing +off/s);
  const agent = await server.connect({ authorization: 'Bearer from a file' });
  expect((await agent.call('get_status')).limits.maxSessions).toBe(3);
});

test('each limit has its own error, and a full server closes nobody’s session', async ({ home, serve }) => {
  const site = await serve({ '/never': () => {} });
  const env = { PEEK_MAX_SESSIONS: '1', PEEK_MAX_CALLS: '2' };
  const server = await serverWith(home, { allow: [site.origin], env });
  const agent = await server.connect();
  const both = await Promise.allSettled([agent.call('open_session'), agent.call('open_session')]);
  expect(both.find(({ reason }) => reason).reason.message).toContain('too_many_sessions');
  const { sessionId } = both.find(({ value }) => value).value;
  await agent.call('get_session_summary', { sessionId });

  const leaver = await server.connect();
  for (const _call of [1, 2]) leaver.call('get_dom_snapshot', { url: site.url('/never') }).catch(() => {});
  await expect.poll(() => site.requests).toHaveLength(2);
  expect(await agent.fail('get_session_summary', { sessionId })).toMatchObject({ code: 'too_many_calls' });
  await leaver.close();
  await expect.poll(() => agent.call('get_session_summary', { sessionId })).toBeDefined();
  await agent.call('close_session', { sessionId });
  await agent.call('open_session');

  const hasty = await serverWith(home, { allow: [site.origin], env: { PEEK_CALL_SECONDS: '0.2' } });
  expect(await (await hasty.connect()).fail('open_session', { url: site.url('/never') })).toMatchObject({
    code: 'timeout',
    summary: expect.stringContaining('0.2 s'),
  });
});

test.skipIf(process.platform === 'win32')(
  'on SIGTERM every running call is answered, and no browser is left',
  async ({ home, serve }) => {
    const site = await serve({ '/never': () => {} });
    const server = await serverWith(home, { allow: [site.origin] });
    const agent = await server.connect();
    const stuck = agent.fail('open_session', { url: site.url('/never') });
    await expect.poll(() => site.requests).toHaveLength(1);
    const [browser] = processesUnder(server.pid);

    expect(await server.stop()).toBe(0);
    expect(await stuck).toMatchObject({ code: 'shutting_down' });
    await expect.poll(() => processes().some(({ pid }) => pid === browser.pid)).toBe(false);
  },
);
