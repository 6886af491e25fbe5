import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '@peek/headless/find-chromium';
import { chromium } from 'playwright-core';
import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { PEEK } from '../fixtures/cli';
import { processes } from '../fixtures/processes';
import { expect, test } from '../fixtures/test';

const browserOf = (server) => processes().find(({ parent }) => parent === server).pid;
const isRunning = (wanted) => processes().some(({ pid }) => pid === wanted);

async function agentWith(home, env) {
  const agent = await connectAgent(home, { env });
  onTestFinished(() => agent.close());
  return agent;
}

test('sessions past the cap are evicted, and killing the browser costs one clear error', async ({
  home,
  serve,
}) => {
  const agent = await agentWith(home, { PEEK_MAX_SESSIONS: '2' });
  const url = (await serve({ '/': '<p>up</p>' })).url();
  const open = async () => (await agent.call('open_session', { url })).sessionId;
  const [first, second] = [await open(), await open()];
  await agent.call('get_session_summary', { sessionId: first });
  const third = await open();
  expect(await agent.fail('get_session_summary', { sessionId: second })).toMatchObject({
    code: 'session_evicted',
  });

  const waiting = agent.fail('execute_action', {
    sessionId: first,
    actions: [{ type: 'wait', text: 'never', timeoutMs: 40_000 }],
  });
  await agent.call('get_session_summary', { sessionId: third });
  process.kill(browserOf(agent.pid), 'SIGKILL');
  expect(await waiting).toMatchObject({
    code: 'session_crashed',
    next: expect.stringContaining('open_session'),
  });
  expect(await agent.fail('get_session_summary', { sessionId: third })).toMatchObject({
    code: 'session_crashed',
  });
  expect(await open()).toBeTruthy();
});

test('a browser that the user started gets fresh contexts, keeps running, and an idle session expires', async ({
  home,
  serve,
}) => {
  const profile = join(home.dir, 'profile');
  const own = await chromium.launchPersistentContext(profile, {
    executablePath: await findChromium(),
    args: ['--remote-debugging-port=0'],
  });
  onTestFinished(() => own.close());
  const site = await serve();
  await own.addCookies([{ name: 'mine', value: '1', url: site.url() }]);
  const portFile = join(profile, 'DevToolsActivePort');
  await expect.poll(() => existsSync(portFile)).toBe(true);
  const endpoint = `http://127.0.0.1:${Number.parseInt(readFileSync(portFile, 'utf8'), 10)}`;
  const agent = await agentWith(home, { PEEK_BROWSER_ENDPOINT: endpoint, PEEK_SESSION_IDLE_SECONDS: '0.5' });
  let cookie = 'never asked';
  site.routes['/'] = (request, response) => {
    cookie = request.headers.cookie;
    // An open call keeps its session alive for longer than the idle time.
    setTimeout(() => response.end('<html>'), 700);
  };

  const { sessionId } = await agent.call('open_session', { url: site.url() });
  expect(cookie).toBeUndefined();
  await expect.poll(async () => (await agent.call('list_recent_sessions')).sessions).toEqual([]);
  expect(await agent.fail('close_session', { sessionId })).toMatchObject({ code: 'session_expired' });
  await agent.close();
  expect(await own.cookies()).toHaveLength(1);
});

test('a Playwright server can be the browser, and an endpoint that is down is named', async ({
  home,
  serve,
}) => {
  const server = await chromium.launchServer({ executablePath: await findChromium(), host: '127.0.0.1' });
  onTestFinished(() => server.close());
  const agent = await agentWith(home, { PEEK_BROWSER_ENDPOINT: server.wsEndpoint() });
  const url = (await serve()).url('/actions/second.html');
  const { sessionId } = await agent.call('open_session', { url, actReason: 'testing' });
  const { results } = await agent.call('execute_action', {
    sessionId,
    actions: [{ type: 'click', selector: 'button' }],
  });
  expect(results[0].observed.domChanges).toMatchObject([{ after: 'Pressed' }]);
  await server.close();
  await expect.poll(async () => (await agent.call('list_recent_sessions')).sessions).toEqual([]);
  expect(await agent.fail('open_session', { url })).toMatchObject({
    code: 'no_browser',
    summary: expect.stringContaining('PEEK_BROWSER_ENDPOINT'),
  });
});

test.for([
  ['closes stdin', (server) => server.stdin.end()],
  ['dies', (server) => [server.stdout, server.stdin].map((pipe) => pipe.destroy())],
  ['kills it', (server) => server.kill('SIGKILL')],
])('the server leaves no browser behind when its client %s', async ([, leave], { home }) => {
  const server = spawn(process.execPath, [PEEK, 'mcp'], {
    env: home.env,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  onTestFinished(() => void server.kill());
  server.stdin.write(
    `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'open_session' } })}\n`,
  );
  await once(server.stdout, 'data');
  const browser = browserOf(server.pid);
  leave(server);
  await expect.poll(() => isRunning(server.pid) || isRunning(browser)).toBe(false);
});
