import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '../fixtures/tab';
import { copyApp, startServer } from './servers';

const test = base.extend({
  /** An API server behind Vite's proxy, and a tab on Vite's page. */
  stack: async ({ home, browser }, use) => {
    const app = copyApp('express');
    const running = [];
    await use(async (command = ['node', 'server.mjs'], options = {}) => {
      let api = await startServer(home, app.dir, command, options);
      const env = { ...options.env, API_PORT: api.port };
      const vite = await startServer(home, app.dir, ['vite', '--port', '0'], { ...options, env });
      const tab = await browser.open(vite.origin);
      running.push(
        () => tab.close(),
        vite.stop,
        () => api.stop(),
      );
      const restart = async (more) => {
        await api.stop();
        api = await startServer(home, app.dir, command, { env, ...more });
      };
      const click = (name) => Promise.all([tab.waitForResponse('**/api/*'), tab.getByText(name).click()]);
      return { ...app, tab, restart, click, api };
    });
    for (const stop of running) await stop();
    app.remove();
  },
});

test.for([
  ['throws', 'Total', 'lines.length', 'lines?.length ?? 0', 'lines.length'],
  ['logs no stack, and answers an opaque 500', 'Tax', 'country.rate', 'country?.rate ?? 0', 'No tax'],
  ['logs an error, and answers 200', 'Stock', 'shelf.count', 'shelf?.count ?? 0', 'shelf.count'],
])('a route that %s is named and fixed', async ([, button, from, to, named], { stack, agent }) => {
  const app = await stack();
  await app.click(button);
  const { error, server, sessionId } = await agent.call('get_user_action_before_error');
  expect(error.frames[0]).toMatchObject(app.at('server.mjs', named));
  expect([error.code, server[0].join]).toEqual([expect.stringContaining(from), 'exact']);
  expect((await agent.call('generate_playwright_repro')).verdict).toBe('reproduced');

  if (button === 'Stock') {
    const again = await agent.call('rerun_session');
    const own = await agent.call('get_user_action_before_error', { sessionId: again.sessionId });
    expect(own.server.map(({ ts }) => ts > server[0].ts)).toEqual([true]);
    await app.restart({ alone: true });
    expect((await agent.call('rerun_session', { sessionId })).verdict).toBe('diverged');
  }
  app.edit('server.mjs', from, to);
  await app.restart();
  const rerun = await agent.call('rerun_session', { sessionId });
  expect(rerun.verdict, rerun.summary).toBe('fixed');
});

test("a Python server's traceback is joined by time, and goes into exports", async ({
  stack,
  agent,
  peek,
  home,
}) => {
  const app = await stack(['python3', 'server.py']);
  await app.click('Total');
  const { summary, server, sessionId } = await agent.call('get_user_action_before_error');
  const at = { ...app.at('server.py', 'order["lines"]'), function: 'total_of' };
  expect(server[0]).toMatchObject({
    join: 'time',
    frames: [at, { function: 'do_GET' }],
    text: expect.stringContaining('KeyError'),
  });
  expect(summary).toContain('Only the time joins');
  expect((await peek(['why'])).stdout).toMatch(/server, by time .*server\.py:6 \(total_of\)/s);
  await peek(['sessions', 'export', sessionId, '--format', 'markdown', '--out', 'report.md']);
  expect(readFileSync(join(home.dir, 'report.md'), 'utf8')).toContain('KeyError');
  const bundle = join(home.dir, 'python.peek');
  await peek(['sessions', 'export', sessionId, '--out', bundle]);
  const imported = JSON.parse((await peek(['sessions', 'import', bundle, '--json'])).stdout);
  const copy = await agent.call('get_user_action_before_error', { sessionId: imported.sessionId });
  expect(copy.server[0].frames[0]).toMatchObject(at);
});

test('of 50 requests at once, each gets only its own lines', async ({ stack, agent, browser }) => {
  const { tab } = await stack();
  await tab.evaluate(() =>
    Promise.all(
      Array.from({ length: 50 }, (_, n) =>
        fetch(`/api/echo?n=${n}`, {
          method: 'POST',
          headers: { 'content-type': 'application/json' },
          body: JSON.stringify({ text: n, waitMs: (n * 37) % 60 }),
        }),
      ),
    ),
  );
  const sessionId = await browser.sessionOf(tab);
  const { requests } = await agent.call('get_session_network_errors', {
    sessionId,
    all: true,
    maxChars: 50_000,
  });
  const echoes = requests.filter(({ url }) => url.includes('echo'));
  expect(echoes).toHaveLength(50);
  for (const { id, url } of echoes) {
    const { server } = await agent.call('get_request', { sessionId, requestId: id });
    const n = url.split('=')[1];
    expect(server.map(({ text, join }) => `${text} ${join}`)).toEqual([
      `began ${n} exact`,
      `ended ${n} exact`,
    ]);
  }
});

test('output is masked, closed while its site is off, and deleted with its recordings', async ({
  stack,
  agent,
  browser,
  home,
  peek,
}) => {
  const given = 'plain words, as a password';
  const { tab, api } = await stack(undefined, { env: { DB_PASSWORD: given } });
  const text = `marmalade ${given} sunshine token=abc123def456ghi789`;
  await tab.evaluate(
    (body) => fetch('/api/echo', { method: 'POST', headers: { 'content-type': 'application/json' }, body }),
    JSON.stringify({ text, waitMs: 0, password: 'sunshine' }),
  );
  const sessionId = await browser.sessionOf(tab);
  const { requests } = await agent.call('get_session_network_errors', { sessionId, all: true });
  const read = () =>
    agent.call('get_request', { sessionId, requestId: requests.find(({ url }) => url.includes('echo')).id });
  expect((await read()).server[0].text).toMatch(/^began marmalade [* ]+ token=\[redacted\]$/);
  expect(api.output()).toContain(text);
  const stored = () =>
    readdirSync(home.peekHome)
      .flatMap((file) =>
        file.startsWith('server.db') ? readFileSync(join(home.peekHome, file), 'latin1') : [],
      )
      .join();
  expect(stored()).toContain('marmalade');
  expect(stored()).not.toMatch(/plain words|abc123|sunshine/);

  await browser.setSite(api.origin, { level: 0 });
  await expect.poll(async () => (await read()).server).toBeUndefined();
  await browser.setSite(api.origin, { level: 1 });
  await tab.goto('about:blank');
  expect((await peek(['sessions', 'delete', sessionId, '--yes'])).stderr).toBe('');
  expect(stored()).not.toContain('marmalade');
});

test("without peek run, a bare 500 says to use it; Vite's build error is the subject", async ({
  stack,
  agent,
  peek,
}) => {
  const app = await stack(undefined, { alone: true });
  await app.click('Tax');
  expect((await agent.call('get_user_action_before_error')).summary).toContain('`peek run -- COMMAND`');
  expect((await peek(['status'])).stdout).toContain('peek run');
  app.edit('main.js', 'const response =', 'const response = (');
  await app.tab.locator('vite-error-overlay').waitFor({ state: 'attached' });
  await expect
    .poll(async () => (await agent.call('get_user_action_before_error')).error)
    .toMatchObject({
      message: expect.stringMatching(/^The build failed/),
      frames: [{ file: expect.stringMatching(/main\.js$/) }],
    });
});
