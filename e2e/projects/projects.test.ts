import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHOP_LOGIN } from '@peek/cli/demo/shop-server';
import { test as base, expect } from '../fixtures/headless';
import { ACCOUNT, serveMembers } from './members-site';

const FORM = { type: 'form', ...ACCOUNT };

const test = base.extend({
  manage: ({ agent }, use) =>
    use((operation, name, more) => agent.call('manage_project', { operation, name, ...more })),
  refusal: ({ agent }, use) =>
    use((operation, name, more) => agent.fail('manage_project', { operation, name, ...more })),
  textOf: ({ agent }, use) =>
    use(async (page) => (await agent.call('get_dom_snapshot', { format: 'text', ...page })).content),
});

test('an agent logs in to the shop through a project, and saves and reruns a flow', async ({
  agent,
  manage,
  shop,
  openSession,
}) => {
  const auth = { type: 'form', username: SHOP_LOGIN.email, password: SHOP_LOGIN.password };
  await manage('create', 'Shop', { baseUrl: shop.origin, auth });
  const actions = [
    { type: 'navigate', value: '/basket' },
    { type: 'fill', role: 'textbox', name: 'Coupon', value: 'only-for-us' },
  ];
  await manage('save_flow', 'shop', { flow: { name: 'coupon', actions } });

  const sessionId = await openSession(undefined, { project: 'shop' });
  const { results } = await agent.call('execute_action', {
    sessionId,
    flow: 'coupon',
    actions: [{ type: 'navigate', value: '/orders' }],
  });
  expect(results.map(({ type }) => type)).toEqual(['navigate', 'fill', 'navigate']);
  expect(results[2].observed.url).toBe(shop.url('/orders'));

  const read = await manage('read', 'shop');
  expect(read).toMatchObject({ name: 'Shop', auth: { type: 'form' }, flows: [{ name: 'coupon' }] });
  expect(JSON.stringify([read, await manage('list')])).not.toMatch(/only-for-us|glaze|shopper@/);
  const requests = await agent.call('get_session_network_errors', { sessionId, all: true });
  expect(JSON.stringify(requests)).not.toContain('/login');

  await manage('delete_flow', 'shop', { flow: 'coupon' });
  expect((await agent.fail('execute_action', { sessionId, flow: 'coupon' })).code).toBe('unknown_flow');
  await manage('delete', 'shop');
  expect((await agent.fail('open_session', { project: 'shop' })).code).toBe('unknown_project');
});

test('an expired form login logs in again, once for all the pages that notice', async ({
  manage,
  refusal,
  serve,
  textOf,
}) => {
  const site = await serveMembers(serve, {
    '/settings': '<h1>Settings</h1><form><input type="password"><button>Save</button></form>',
  });
  await manage('create', 'club', { baseUrl: site.origin, auth: FORM });
  expect(await textOf({ project: 'club' })).toContain('Members');

  site.sessions.clear();
  const pages = await Promise.all(['/', '/settings'].map((url) => textOf({ project: 'club', url })));
  expect(pages).toEqual([expect.stringContaining('Members'), expect.stringContaining('Settings')]);
  expect(site.logins()).toBe(2);

  const wrong = await refusal('login', 'club', { auth: { ...FORM, password: 'not-the-word-1' } });
  expect(wrong.code).toBe('login_failed');
  expect(await textOf({ project: 'club' })).toContain('Members');
});

test('expired cookies are reported, and their values are never shown', async ({
  agent,
  manage,
  serve,
  peek,
  openSession,
}) => {
  const site = await serveMembers(serve, {
    '/': '<body><script>document.body.append(document.cookie); console.error(document.cookie)</script>',
  });
  site.sessions.add('ticket-4711');
  const cookies = [{ name: 'club', value: 'ticket-4711' }];
  await manage('create', 'jar', { baseUrl: site.origin, auth: { type: 'cookies', cookies } });
  const sessionId = await openSession('/', { project: 'jar' });
  for (const [tool, args] of [
    ['get_dom_snapshot', {}],
    ['get_session_console_errors', {}],
    ['manage_state', { operation: 'read' }],
    ['execute_action', { actions: [{ type: 'evaluate', value: 'document.cookie' }] }],
  ]) {
    const reply = JSON.stringify(await agent.call(tool, { sessionId, ...args }));
    expect(reply).toContain('club');
    expect(reply).not.toContain('ticket-4711');
  }

  site.routes['/public'] = 'Open to all';
  const lapsed = { type: 'cookies', cookies: [{ ...cookies[0], expires: 1_000 }] };
  await manage('create', 'stale', { baseUrl: site.url('/public'), auth: lapsed });
  expect((await agent.fail('open_session', { project: 'stale' })).code).toBe('login_expired');

  site.sessions.clear();
  expect((await agent.fail('run_checks', { project: 'jar' })).code).toBe('login_expired');
  const { stderr } = await peek(['check', site.origin, '--project', 'jar']);
  expect(stderr).toContain('has expired');
});

test('credentials go only to their own origin', async ({ agent, manage, refusal, serve, textOf }) => {
  const sent = [];
  const expected = `Basic ${btoa(`${ACCOUNT.username}:${ACCOUNT.password}`)}`;
  const guarded = (body) => (request, response) => {
    sent.push([request.headers.host, request.headers.authorization]);
    if (request.headers.authorization !== expected)
      return response.writeHead(401, { 'www-authenticate': 'Basic' }).end();
    response.writeHead(200, { 'content-type': 'text/html' }).end(body);
  };
  const other = await serveMembers(serve);
  other.routes['/pixel'] = guarded('');
  const site = await serve({
    '/': guarded(`<h1>Staging</h1><img src="${other.url('/pixel')}">`),
    '/away': (_request, response) => response.writeHead(302, { location: other.url('/door') }).end(),
  });
  await manage('create', 'staging', { baseUrl: site.origin, auth: { type: 'basic', ...ACCOUNT } });
  await manage('create', 'twin', { baseUrl: site.origin, auth: { type: 'copy', from: 'staging' } });
  expect(await textOf({ project: 'twin' })).toContain('Staging');
  expect(sent.filter(([host]) => other.origin.endsWith(host))).toEqual([
    [`127.0.0.1:${other.port}`, undefined],
  ]);
  const wrong = { type: 'basic', username: 'ada', password: 'wrong' };
  expect((await refusal('login', 'twin', { auth: wrong })).code).toBe('login_expired');

  const copy = { baseUrl: other.origin, auth: { type: 'copy', from: 'staging' } };
  expect((await refusal('create', 'elsewhere', copy)).code).toBe('wrong_origin');
  await manage('create', 'sso', { baseUrl: site.url('/away'), auth: FORM });
  expect((await agent.fail('open_session', { project: 'sso' })).summary).toContain(other.origin);
  expect(other.logins()).toBe(0);
});

const APP = `<!doctype html><title>App</title><main></main><script>
  const main = document.querySelector('main');
  function draw() {
    if (sessionStorage.token) return (main.innerHTML = '<h1>Inbox</h1><button onclick="sessionStorage.clear(); location.reload()">Leave</button>');
    main.innerHTML = '<h1>Sign in</h1><input type="email" aria-label="Email"><button>Next</button>';
    main.lastChild.onclick = () => {
      main.innerHTML = '<h1>Sign in</h1><input type="password" aria-label="Password"><button>Sign in</button>';
      main.lastChild.onclick = () => { sessionStorage.token = 'issued-0042'; draw(); };
    };
  }
  draw();
</script>`;

test('a login in two steps that lives in session storage is filled in, or saved from a session', async ({
  manage,
  refusal,
  serve,
  act,
  openSession,
  textOf,
}) => {
  const site = await serve({ '/': APP });
  await manage('create', 'app', { baseUrl: site.origin, auth: FORM });
  const sessionId = await openSession(undefined, { project: 'app' });
  expect(await textOf({ sessionId })).toContain('Inbox');

  await manage('create', 'by hand', { baseUrl: site.origin });
  await manage('save_login', 'by hand', { sessionId });
  expect(await textOf({ project: 'by hand' })).toContain('Inbox');

  await act(sessionId, { type: 'click', text: 'Leave' });
  expect(await textOf({ sessionId })).toContain('Sign in');
  expect((await refusal('save_login', 'by hand', { sessionId })).code).toBe('not_logged_in');
});

test('a rerun and a generated test start logged in', async ({ agent, manage, serve, act, openSession }) => {
  const site = await serveMembers(serve, { '/': '<button onclick="null.pay">Total</button>' });
  await manage('create', 'bug', { baseUrl: site.origin, auth: FORM });
  const sessionId = await openSession(undefined, { project: 'bug' });
  await act(sessionId, { type: 'click', text: 'Total' });
  site.sessions.clear();

  expect((await agent.call('rerun_session', { sessionId, project: 'bug' })).verdict).toBe('reproduced');
  const { verdict, code } = await agent.call('generate_playwright_repro', { sessionId, project: 'bug' });
  expect(verdict).toBe('reproduced');
  for (const secret of [ACCOUNT.password, ...site.sessions]) expect(code).not.toContain(secret);
});

test('mistakes are explained, and the files are versioned and private', async ({ home, manage, refusal }) => {
  const baseUrl = 'localhost:3000';
  expect((await refusal('create', '../up', { baseUrl })).summary).toContain('cannot name a project');
  expect((await refusal('create', 'kept')).summary).toBe('create needs baseUrl.');
  const half = { baseUrl, auth: { type: 'form', username: 'ada' } };
  expect((await refusal('create', 'kept', half)).summary).toContain('needs password');
  await manage('create', 'kept', { baseUrl, auth: FORM });
  expect((await refusal('create', 'KEPT', { baseUrl })).code).toBe('project_exists');
  const flow = { name: 'x', actions: [{ type: 'click' }] };
  expect((await refusal('save_flow', 'kept', { flow })).summary).toContain('click needs a target');

  const folder = join(home.peekHome, 'projects');
  if (process.platform !== 'win32')
    for (const file of readdirSync(folder, { recursive: true }))
      expect(statSync(join(folder, file)).mode & 0o077, file).toBe(0);

  const file = join(folder, 'kept.project', 'login.json');
  expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual({ version: 1, ...FORM });
  writeFileSync(file, `\ufeff${JSON.stringify({ version: 1, type: 'basic', ...ACCOUNT })}\r\n`);
  expect((await manage('read', 'kept')).auth.type).toBe('basic');
  writeFileSync(file, '{"version":2}');
  expect((await refusal('read', 'kept')).next).toBe('Update peek.');
  expect((await manage('list')).projects).toContainEqual({
    name: 'kept',
    fault: expect.stringContaining('newer'),
  });
  await manage('delete', 'kept');
});
