import { json as readJson } from 'node:stream/consumers';
import { connectAgent } from '../fixtures/agent';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';
import { runSpecs } from './run-specs';

/** A list of users, each with an unnamed button whose handler is `act`. */
function usersApp(act, names = ['Ann', 'Bob', 'Cleo']) {
  const state = { users: names.map((name, at) => ({ id: at + 1, name })), writes: [], act };
  const write = (request, response) => {
    state.writes.push(`${request.method} ${request.url}`);
    state.users = state.users.filter(({ id }) => !request.url.includes(`/${id}`));
    json({})(request, response);
  };
  const routes = {
    '/': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/html' }).end(`<!doctype html><ul></ul><script>
        async function act(id) { ${state.act} }
        fetch('/users').then((r) => r.json()).then((users) => {
          document.querySelector('ul').innerHTML = users.map(({ id, name }) => '<li>' + name + ' <button onclick="act(' + id + ')"><svg width="9" height="9"></svg></button></li>').join('');
        });</script>`),
    '/users': (request, response) => json(state.users)(request, response),
    ...Object.fromEntries(
      [1, 2, 3].flatMap((id) => [
        [`/users/${id}`, write],
        [`/users/${id}/ban`, write],
      ]),
    ),
  };
  return { state, routes };
}

async function recordFirstRow({ browser, serve }, routes) {
  const tab = await browser.open((await serve(routes)).url());
  const sessionId = await browser.sessionOf(tab);
  tab.on('dialog', (dialog) => dialog.accept());
  await Promise.all([tab.waitForEvent('pageerror'), tab.getByRole('button').first().click()]);
  return { sessionId };
}

test('an unnamed icon that deletes is repeated on the recorded network, where its fix shows too', async ({
  browser,
  serve,
  agent,
  home,
}) => {
  const remove =
    "if (!confirm('Delete this user for good?')) return; await fetch('/users/' + id, { method: 'DELETE' });";
  const { state, routes } = usersApp(`${remove} null.after;`);
  const run = await recordFirstRow({ browser, serve }, routes);
  const generated = await agent.call('generate_playwright_repro', run);
  const harmless = {
    network: 'recorded',
    writes: [],
    summary: expect.stringContaining('recorded network, since'),
  };
  expect(generated).toMatchObject({ verdict: 'reproduced', ...harmless });
  expect(await agent.call('rerun_session', { ...run, network: 'live' })).toMatchObject({
    verdict: 'diverged',
    writes: [],
  });

  state.act = remove;
  // The control is remembered across processes.
  const other = await connectAgent(home);
  expect(await other.call('rerun_session', run)).toMatchObject({
    verdict: 'fixed',
    evidence: expect.arrayContaining([expect.stringContaining('reproduced the bug')]),
    ...harmless,
  });
  await other.close();
  expect(await runSpecs(home, { code: generated.code })).toEqual({ code: 'passed' });
  expect(state.writes).toEqual(['DELETE /users/1']);
});

test('a write to another record is held back, though its row reads the same', async ({
  browser,
  serve,
  agent,
}) => {
  const { state, routes } = usersApp(
    "await fetch('/users/' + id + '/ban', { method: 'POST' }); null.after;",
    ['Guest', 'Guest', 'Guest'],
  );
  const run = await recordFirstRow({ browser, serve }, routes);
  for (const tool of ['rerun_session', 'generate_playwright_repro'])
    expect(await agent.call(tool, run)).toMatchObject({
      verdict: 'reproduced',
      network: 'recorded',
      summary: expect.stringContaining('names another record'),
    });
  expect(state.writes).toEqual(['POST /users/1/ban']);
  expect(await agent.call('rerun_session', { ...run, allowDestructive: true })).toMatchObject({
    network: 'live',
    writes: [{ url: expect.stringContaining('/users/2/ban') }],
  });
});

test('a deletion that only the edited app asks about and sends is held back', async ({
  browser,
  serve,
  agent,
}) => {
  const { state, routes } = usersApp('null.before;');
  const run = { ...(await recordFirstRow({ browser, serve }, routes)), network: 'live' };
  state.act = "if (confirm('Delete this user for good?')) fetch('/users/' + id, { method: 'POST' });";
  expect((await agent.call('rerun_session', run)).summary).toMatch(
    /^Diverged.*a dialog asked about deleting/,
  );
  state.act = "fetch('/users/' + id, { method: 'DELETE', keepalive: true });";
  expect((await agent.call('rerun_session', run)).summary).toMatch(
    /^Diverged.*DELETE \/users\/1 would delete/,
  );
  expect(state.writes).toEqual([]);
});

test("a refused repeat of a write is no fix, and a project's reset lets it be repeated", async ({
  browser,
  serve,
  agent,
  home,
}) => {
  const [emails, server] = [new Set(), { broken: true, lastId: 0 }];
  const site = await serve({
    '/': `<!doctype html><input aria-label="Email"><button onclick="join()">Join</button><script>
      const post = (url, body) => fetch(url, { method: 'POST', body: JSON.stringify(body) }).then((r) => r.json());
      async function join() {
        const { id } = await post('/drafts', {});
        document.body.append((await post('/members', { draftId: id, email: document.querySelector('input').value })).text);
      }</script>`,
    '/drafts': (request, response) => json({ id: ++server.lastId })(request, response),
    '/members': async (request, response) => {
      const { email } = await readJson(request);
      if (emails.has(email)) return json({ text: 'That email is already in use' }, 409)(request, response);
      emails.add(email);
      json({ text: server.broken ? 'Failed' : 'Welcome' }, server.broken ? 500 : 201)(request, response);
    },
    '/reset': (request, response) => json(emails.clear() ?? {})(request, response),
  });
  const tab = await browser.open(site.url());
  const sessionId = await browser.sessionOf(tab);
  await tab.getByLabel('Email').fill('ann@example.com');
  await tab.getByText('Join').click();
  await tab.getByText('Failed').waitFor();

  const refused = await agent.call('rerun_session', { sessionId });
  expect(refused).toMatchObject({
    verdict: 'diverged',
    divergence: {
      reason: expect.stringMatching(/refused.*409.*already in use/),
      remedy: expect.stringContaining('reset'),
    },
    writes: [
      { method: 'POST', status: 200 },
      { method: 'POST', url: site.url('/members'), status: 409 },
    ],
  });
  expect(refused.summary).toContain('2 writes: POST /drafts, POST /members');

  const reset = { method: 'post', path: '/reset' };
  await agent.call('manage_project', { operation: 'create', name: 'club', baseUrl: site.origin, reset });
  expect(
    (
      await agent.fail('manage_project', {
        operation: 'update',
        name: 'club',
        reset: { ...reset, path: '//elsewhere/reset' },
      })
    ).summary,
  ).toContain('one slash');
  const generated = await agent.call('generate_playwright_repro', { sessionId, project: 'club' });
  expect(generated).toMatchObject({
    verdict: 'reproduced',
    writes: [{ url: site.url('/reset') }, {}, { status: 500 }],
  });
  server.broken = false;
  expect((await agent.call('rerun_session', { sessionId, project: 'club' })).verdict).toBe('fixed');
  expect(await runSpecs(home, { code: generated.code })).toEqual({ code: 'passed' });
});

test('what the run itself wrote is no evidence of a fix', async ({ browser, serve, agent }) => {
  let balance = 0;
  const site = await serve({
    '/': `<!doctype html><button>Add credits</button><p></p><script>
      document.querySelector('button').onclick = async () => {
        document.querySelector('p').textContent = (await (await fetch('/credits', { method: 'POST' })).json()).balance;
      };</script>`,
    '/credits': (request, response) => {
      balance += 5;
      json({ balance })(request, response);
    },
  });
  const tab = await browser.open(site.url());
  const sessionId = await browser.sessionOf(tab);
  await tab.getByText('Add credits').click();
  await tab.getByText('5').waitFor();
  const reply = await agent.call('rerun_session', {
    sessionId,
    expect: [{ kind: 'text_equals', selector: 'p', expected: '10' }],
  });
  expect(reply).toMatchObject({
    verdict: 'diverged',
    expectations: [{ passed: true }],
    summary: expect.stringContaining('1 write: POST /credits'),
  });
});
