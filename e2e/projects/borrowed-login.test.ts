import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectAgent } from '../fixtures/agent';
import { click, expect, test } from '../fixtures/tab';
import { serveMembers } from './members-site';

const TICKET = 'lent-ticket-20471';

test("a headless session borrows a tab's login, and gets no further than the tab would", async ({
  agent,
  home,
  openTab,
  panel,
  serve,
}) => {
  const site = await serveMembers(serve, {
    '/': `<h1>Members</h1><p></p><script>document.querySelector('p').append(localStorage.plan, sessionStorage.seat, ' in ', document.cookie)</script>
      <button id="save" onclick="fetch('/saved')">Save</button><button id="delete" onclick="fetch('/deleted')">Delete</button>`,
  });
  site.sessions.add(TICKET);
  site.routes['/enter'] = (_request, response) =>
    response
      .writeHead(200, {
        'content-type': 'text/html',
        'set-cookie': [`club=${TICKET}; HttpOnly`, 'room=12; Secure; Partitioned'],
      })
      .end("<script>localStorage.plan = 'Gold'; sessionStorage.seat = ' by the window'</script>In");
  const tab = await openTab(4, { site, path: '/enter' });
  const create = { operation: 'create', name: 'lent', baseUrl: site.origin, auth: { type: 'tab' } };

  // The highest level does not skip the prompt.
  const denied = agent.fail('manage_project', create);
  await panel.answer('Deny');
  expect((await denied).status).toBe('denied');
  const lent = agent.call('manage_project', create);
  expect(await panel.answer('Allow once')).toContain('borrow your login');
  await lent;

  const { sessionId } = await agent.call('open_session', { project: 'lent', actReason: 'to test' });
  const { content } = await agent.call('get_dom_snapshot', { sessionId, format: 'text' });
  expect(content).toContain('Gold by the window in room=12');

  const batch = (action) => ({ sessionId, actions: [action] });
  await agent.call('execute_action', batch(click('#save')));
  const deleting = agent.fail('execute_action', batch(click('#delete')));
  await panel.answer('Deny');
  expect((await deleting).status).toBe('denied');

  const neighbour = await serve({ '/': 'On another port' });
  const leaving = agent.fail('execute_action', batch({ type: 'navigate', value: neighbour.origin }));
  await panel.answer('Allow once');
  await leaving;
  await agent.call('execute_action', batch({ type: 'back' }));

  for (const [tool, args] of [
    ['execute_action', batch({ type: 'evaluate', value: 'localStorage.plan' })],
    ['execute_action', batch({ type: 'download', value: neighbour.origin })],
    ['manage_state', { sessionId, operation: 'read' }],
    ['manage_state', { sessionId, operation: 'save' }],
    ['configure_session', { sessionId, mocks: [{ pattern: '/', body: 'mine' }] }],
    ['manage_project', { operation: 'save_login', name: 'lent', sessionId }],
    ['rerun_session', { sessionId, project: 'lent' }],
    ['generate_playwright_repro', { sessionId, project: 'lent' }],
    ['open_session', { project: 'lent', url: '/logout' }],
    ['take_screenshot', { project: 'lent', url: neighbour.origin }],
  ])
    expect((await agent.fail(tool, args)).status, tool).toBe('denied');
  const copy = { ...create, name: 'copy', auth: { type: 'copy', from: 'lent' } };
  expect((await agent.fail('manage_project', copy)).code).toBe('no_login');
  const { skipped } = await agent.call('run_checks', { sessionId, checks: ['keyboard'] });
  expect(skipped[0].reason).toContain('borrowed');

  await panel.choose(tab.page, 1);
  expect((await agent.fail('execute_action', batch(click('#save')))).status).toBe('denied');
  await panel.choose(tab.page, 0);
  await agent.fail('get_dom_snapshot', { sessionId });
  await agent.fail('get_session_summary', { sessionId });
  await agent.fail('open_session', { project: 'lent' });

  expect(site.requests.filter((request) => /saved|deleted|logout/.test(request))).toEqual(['GET /saved']);
  expect(neighbour.requests).toEqual([]);
  const audited = readFileSync(join(home.peekHome, 'audit.log'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((entry) => entry.sessionId === sessionId && entry.action === 'click' && entry.event === 'action');
  expect(audited.map(({ decision }) => decision)).toEqual(['allowed', 'denied', 'denied']);

  const folder = join(home.peekHome, 'projects', 'lent.project');
  expect(readdirSync(folder).sort()).toEqual(['login.json', 'project.json']);
  expect(JSON.parse(readFileSync(join(folder, 'login.json'), 'utf8'))).toEqual({ version: 1, type: 'tab' });
  const other = await connectAgent(home);
  expect((await other.fail('open_session', { project: 'lent' }).finally(other.close)).code).toBe(
    'login_expired',
  );
});
