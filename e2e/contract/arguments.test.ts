import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../fixtures/headless';
import { ACCOUNT, serveMembers } from '../projects/members-site';

/** An argument that is accepted has an effect. These are the ones that no story elsewhere needs. */

/** Its text passes AA and fails AAA. */
const GREY = '<p id="grey" style="color: #666; background: #fff">Grey text</p>';

test('a login reaches every tool that takes a page', async ({ agent, home, serve }) => {
  const site = await serveMembers(serve);
  site.sessions.add('ticket');
  const cookies = [{ name: 'club', value: 'ticket', domain: '127.0.0.1' }];
  const storageState = join(home.dir, 'state.json');
  writeFileSync(storageState, JSON.stringify({ cookies }));
  const auth = { type: 'cookies', cookies };
  await agent.call('manage_project', { operation: 'create', name: 'member', baseUrl: site.origin, auth });

  const tools = Object.entries({
    get_performance: {},
    take_screenshot: {},
    inspect_element: { selector: 'h1' },
    extract_tokens: {},
    compare_screenshots: { baseline: 'members', update: true },
    assert_conditions: { conditions: [{ kind: 'element_exists', selector: 'h1' }] },
  });
  for (const [at, [tool, args]] of tools.entries()) {
    await agent.call(tool, {
      ...args,
      ...(at % 2 ? { project: 'member' } : { url: site.origin, storageState }),
    });
    expect(
      site.requests.splice(0).filter((request) => !request.includes('favicon')),
      tool,
    ).toEqual(['GET /']);
  }
});

test('a form login follows the selectors that it is given, and can be removed', async ({ agent, serve }) => {
  const site = await serveMembers(serve);
  site.routes['/side-door'] =
    `<form method="post" action="/door"><input name="who" id="a"><input name="email">
    <input name="word" id="b"><button formaction="/help">Help</button><button id="c">Open</button></form>`;
  const manage = (operation, more) => agent.call('manage_project', { operation, name: 'odd', ...more });
  const selectors = { usernameSelector: '#a', passwordSelector: '#b', submitSelector: '#c' };
  await manage('create', { baseUrl: site.origin });
  await manage('login', { auth: { type: 'form', ...ACCOUNT, loginUrl: '/side-door', ...selectors } });
  expect(site.sessions.size).toBe(1);
  expect(site.requests).not.toContain('GET /door');

  await manage('save_flow', { flow: { name: 'again', actions: [{ type: 'reload' }] } });
  expect((await manage('list_flows')).flows).toMatchObject([{ name: 'again' }]);
  expect((await manage('login', { auth: { type: 'none' } })).auth).toEqual({ type: 'none' });
});

test('a window of time, a level and another session narrow what is read', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const site = await serve({
    '/': `<button onmousedown="this.textContent = 'Button ' + event.button">Press</button>
      <script>for (const level of ['error', 'info', 'debug']) console[level](level)</script>`,
    '/other': '<h1>Other</h1>',
  });
  const sessionId = await openSession(site.url());
  const levels = async (level) =>
    (await agent.call('get_session_console_errors', { sessionId, level })).errors
      .map(({ message }) => message)
      .sort();
  expect(await levels('info')).toEqual(['error', 'info']);
  expect(await levels('debug')).toEqual(['debug', 'error', 'info']);

  const first = await act(sessionId, { type: 'click', selector: 'button', button: 'middle' });
  const second = await act(sessionId, { type: 'click', selector: 'button', button: 'right' });
  const { changes } = await agent.call('query_dom_history', {
    sessionId,
    selector: 'button',
    from: first.ts,
    to: second.ts - 1,
  });
  expect(changes).toMatchObject([{ after: 'Button 1' }]);

  const conditions = [{ kind: 'no_console_errors' }];
  expect((await agent.call('assert_conditions', { sessionId, conditions })).passed).toBe(false);
  expect((await agent.call('assert_conditions', { sessionId, conditions, from: first.ts })).passed).toBe(
    true,
  );

  const other = await openSession(site.url('/other'));
  const activeSince = async (from) => (await agent.call('list_recent_sessions', { from })).sessions;
  expect(await activeSince(first.ts)).toHaveLength(2);
  expect(await activeSince(Date.now() + 3_600_000)).toEqual([]);
  expect((await agent.call('compare_screenshots', { sessionId, againstSessionId: other })).passed).toBe(
    false,
  );
});

test('a long call reports progress that only grows, and cancelling it stops its actions', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const site = await serve({ '/': '<p>Here</p>' });
  const sessionId = await openSession(site.url());
  const actions = [
    { type: 'scroll', value: 'down' },
    { type: 'wait', text: 'Never', timeoutMs: 40_000 },
    { type: 'navigate', value: '/after' },
  ];
  const client = new AbortController();
  const told = [];
  const onprogress = ({ progress }) => told.push(progress) === 2 && client.abort();
  await expect(
    agent.client.callTool(
      { name: 'execute_action', arguments: { sessionId, actions, continueOnError: true } },
      undefined,
      { onprogress, signal: client.signal },
    ),
  ).rejects.toThrow(/abort/i);
  expect(told).toEqual([1, 2]);
  // A session takes its calls in turn, so the cancelled one is over once this returns.
  await act(sessionId, { type: 'wait', text: 'Here', until: 'visible' });
  expect(site.requests).not.toContain('GET /after');
});

test('the flags of peek check reach a page and a crawl', async ({ peek, serve, home }) => {
  const site = await serveMembers(serve, {
    '/': `${GREY}<a href="/deep" style="color: #666">Deeper</a>`,
    '/deep': GREY,
  });
  site.sessions.add('ticket');
  writeFileSync(
    join(home.dir, 'state.json'),
    JSON.stringify({ cookies: [{ name: 'club', value: 'ticket', domain: '127.0.0.1' }] }),
  );
  const shared =
    '--json --checks low-contrast-real --contrast-level AAA --viewports mobile --storage-state state.json';
  const check = async (flags) =>
    JSON.parse((await peek(['check', site.origin, ...`${shared} ${flags}`.split(' ')])).stdout);

  const { findings } = await check('--selector p');
  expect(findings).toMatchObject([{ selector: '#grey', viewport: '375x812' }]);
  expect(findings[0].count ?? 1).toBe(1);
  const crawl = await check('--crawl --max-depth 0');
  expect(crawl.leftOut).toEqual([{ url: site.url('/deep'), reason: 'maxDepth' }]);
  expect(crawl.findings).toMatchObject([{ selector: '#grey', viewport: '375x812' }, { text: 'Deeper' }]);
});
