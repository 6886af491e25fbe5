import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { connectAgent } from '../fixtures/agent';
import { test as base, expect } from '../fixtures/tab';
import { serveMembers } from '../projects/members-site';
import { page } from './cases';

const BUGGY = page('function go() { null.member; }');

const test = base.extend({
  /** A tab at level 1 that was logged in on an earlier page, and whose click has just thrown. */
  crashed: ({ openTab, serve }, use) =>
    use(async () => {
      const app = { html: BUGGY, toString: () => app.html };
      const site = await serveMembers(serve, { '/': app });
      const ticket = randomUUID();
      site.sessions.add(ticket);
      site.routes['/enter'] = (_request, response) =>
        response.writeHead(302, { location: '/', 'set-cookie': `club=${ticket}; HttpOnly` }).end();
      const tab = await openTab(1, { site, path: '/enter' });
      await tab.page.goto(site.url());
      await Promise.all([tab.page.waitForEvent('pageerror'), tab.page.getByText('Go').click()]);
      return { ...tab, app, ticket };
    }),
});

test('an app behind an HttpOnly cookie goes from error to fixed in three calls and one answer', async ({
  agent,
  crashed,
  home,
  panel,
}) => {
  const { app, ticket } = await crashed();
  expect((await agent.call('get_user_action_before_error')).subject.kind).toBe('error');
  const generating = agent.call('generate_playwright_repro');
  expect(await panel.answer('Allow once')).toMatch(/borrow your login.*repeat your 2 recorded steps/s);
  const generated = await generating;
  expect(generated, generated.summary).toMatchObject({ verdict: 'reproduced' });
  expect(generated.code).toContain('PEEK_STORAGE_STATE');

  app.html = page('function go() {}');
  const rerun = await agent.call('rerun_session');
  expect(rerun, rerun.summary).toMatchObject({ verdict: 'fixed' });
  expect((await agent.fail('manage_state', { sessionId: rerun.sessionId, operation: 'read' })).status).toBe(
    'denied',
  );

  const files = readdirSync(home.peekHome, { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const texts = [
    JSON.stringify([generated, rerun]),
    ...files.map((file) => readFileSync(join(file.parentPath, file.name), 'latin1')),
  ];
  expect(texts.filter((text) => text.includes(ticket))).toEqual([]);
});

test('"always" covers only the steps as they were recorded, and a denial is not asked again', async ({
  agent,
  crashed,
  home,
  panel,
}) => {
  const { sessionId } = await crashed();
  const first = agent.call('rerun_session', { sessionId });
  await panel.answer('Always for this site');
  expect((await first).verdict).toBe('reproduced');
  const other = await connectAgent(home);
  expect((await other.call('rerun_session', { sessionId }).finally(other.close)).verdict).toBe('reproduced');

  const edited = agent.call('rerun_session', { sessionId, edits: [{ step: 2, selector: 'h2' }] });
  const prompt = await panel.answer('Deny');
  expect(prompt).toContain('with these edits');
  expect(prompt).not.toContain('Always');
  for (const reply of [
    await edited,
    await agent.call('rerun_session', { sessionId, edits: [{ step: 2, selector: 'h2' }] }),
  ])
    expect(reply).toMatchObject({
      verdict: 'diverged',
      divergence: { remedy: expect.stringContaining('denied') },
    });
});

test('a token in storage is masked in the recording, and lent to the run', async ({
  agent,
  openTab,
  panel,
  serve,
}) => {
  const token = 'f3a9c1e07b5d4a68b2c4';
  const site = await serve({
    '/enter': `<script>localStorage.account = JSON.stringify({ name: 'Ann', accessToken: '${token}' })</script>In`,
    '/': page(
      "const me = JSON.parse(localStorage.account); fetch('/me', { headers: { authorization: me.accessToken } }).then(({ ok }) => { window.ok = ok; document.body.append('Asked') }); function go() { if (ok) null[me.name]; }",
    ),
    '/me': (request, response) =>
      response.writeHead(request.headers.authorization === token ? 200 : 401).end(),
  });
  const tab = await openTab(1, { site, path: '/enter' });
  await tab.page.goto(site.url());
  await tab.page.getByText('Asked').waitFor();
  await Promise.all([tab.page.waitForEvent('pageerror'), tab.page.getByText('Go').click()]);
  const rerun = agent.call('rerun_session');
  await panel.answer('Allow once');
  expect((await rerun).verdict).toBe('reproduced');
  const { code } = await agent.call('generate_playwright_repro', { verify: false, maxChars: 20_000 });
  expect(code).toContain('"name":"Ann","accessToken":"[redacted]"');
});

test('Stop ends a run that has the login', async ({ agent, openTab, panel, serve }) => {
  const buttons = '<button onclick="fetch(`/save`, { method: `POST` })">A</button>';
  const site = await serveMembers(serve, {
    '/': page('function go() { null.member; }', buttons + buttons.replace('>A<', '>B<')),
  });
  site.sessions.add('stop-ticket-1234');
  site.routes['/save'] = (_request, response) => response.end();
  site.routes['/enter'] = (_request, response) =>
    response.writeHead(302, { location: '/', 'set-cookie': 'club=stop-ticket-1234; HttpOnly' }).end();
  const tab = await openTab(1, { site, path: '/enter' });
  await tab.page.goto(site.url());
  for (const name of ['A', 'B'])
    await Promise.all([
      tab.page.waitForEvent('requestfinished'),
      tab.page.getByText(name, { exact: true }).click(),
    ]);
  await Promise.all([tab.page.waitForEvent('pageerror'), tab.page.getByText('Go').click()]);

  const reached = new Promise((resolve) => {
    site.routes['/save'] = resolve;
  });
  const run = agent.fail('rerun_session', { sessionId: tab.sessionId });
  await panel.answer('Allow once');
  await reached;
  await panel.page.getByRole('button', { name: 'Stop' }).click();
  expect((await run).code).toBe('loan_ended');
});
