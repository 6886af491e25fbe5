import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../fixtures/headless';
import { actionContract } from './contract';

actionContract(test);

test('a session only observes until it is given a reason', async ({ agent, serve, act }) => {
  const site = await serve();
  const { sessionId, canAct } = await agent.call('open_session', { url: site.url('/actions/controls.html') });
  expect(canAct).toBe(false);
  await act(sessionId, { type: 'scroll' }, { type: 'wait', value: '1' });
  const actions = [
    { type: 'navigate', value: 'second.html' },
    { type: 'click', selector: '#framed' },
  ];
  expect(await agent.fail('execute_action', { sessionId, reason: 'just so', actions })).toMatchObject({
    status: 'denied',
    code: 'observe_only',
  });
  await agent.call('request_authorization', { sessionId, reason: 'to test the button', actions });
  expect((await act(sessionId, ...actions)).observed.domChanges).toMatchObject([{ after: 'Pressed' }]);
  await agent.call('close_session', { sessionId });
});

test("files go up and come down, but never peek's own", async ({ agent, serve, home, openSession, act }) => {
  const csv = 'item,price\nmilk,2\n';
  const site = await serve({
    '/': `<p id="log"></p><input id="picker" type="file" hidden onchange="files[0].text().then((text) => { log.textContent = text })">
      <button onclick="picker.click()">Attach</button><a href="/export">Export</a>`,
    '/export': (_request, response) =>
      response.writeHead(200, { 'content-disposition': 'attachment; filename=prices.csv' }).end(csv),
  });
  const sessionId = await openSession(site.url());
  const { download } = await act(sessionId, { type: 'download', text: 'Export' });
  expect(download).toMatchObject({ sha256: createHash('sha256').update(csv).digest('hex'), preview: csv });
  expect(readFileSync(download.path, 'utf8')).toBe(csv);
  const uploaded = await act(
    sessionId,
    { type: 'upload', text: 'Attach', value: download.path },
    { type: 'wait', text: 'milk,2' },
  );
  expect(uploaded.status).toBe('done');
  rmSync(dirname(download.path), { recursive: true });

  mkdirSync(home.peekHome, { recursive: true });
  writeFileSync(join(home.peekHome, 'notes.txt'), 'private');
  symlinkSync(join(home.peekHome, 'notes.txt'), join(home.dir, 'link.txt'));
  for (const [value, code] of [
    ['link.txt', 'forbidden_path'],
    [home.dir, 'no_file'],
  ])
    expect(
      await agent.fail('execute_action', {
        sessionId,
        actions: [{ type: 'upload', selector: '#picker', value }],
      }),
    ).toMatchObject({ code });
});

test('evaluate takes an expression, a function or a body, and masks secrets', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const sessionId = await openSession((await serve({ '/': '<h1>Hello</h1>' })).url());
  const run = async (value, selector) => (await act(sessionId, { type: 'evaluate', value, selector })).value;
  expect(await run('1 + 1')).toBe(2);
  expect(await run('(heading) => heading.textContent', 'h1')).toBe('Hello');
  expect(await run('const n = await Promise.resolve(3); return [n]')).toEqual([3]);
  expect(await run('({ user: "ada", accessToken: "abc123def456" })')).toEqual({
    user: 'ada',
    accessToken: '[redacted]',
  });
  const failed = await agent.fail('execute_action', {
    sessionId,
    actions: [{ type: 'evaluate', value: 'nope()' }],
  });
  expect(failed).toMatchObject({
    code: 'script_error',
    summary: expect.stringContaining('nope is not defined'),
  });
});

test('dialogs follow the policy, and a popup is a session of its own', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const site = await serve({
    '/': `<button id="ask" onclick="textContent = prompt('Your name?')">Ask</button><a href="/login" target="_blank" rel="opener" onclick="className = 'used'">Log in</a>`,
    '/login': (_request, response) =>
      setTimeout(
        () => response.end('<html><title>Login</title><button onclick="window.close()">Done</button>'),
        300,
      ),
  });
  const sessionId = await openSession(site.url());
  const ask = { type: 'click', selector: '#ask' };
  expect((await act(sessionId, ask)).dialogs).toMatchObject([
    { type: 'prompt', message: 'Your name?', answer: 'dismissed' },
  ]);
  await agent.call('configure_session', { sessionId, dialogs: 'accept', promptText: 'Ada' });
  expect((await act(sessionId, ask)).observed.domChanges).toMatchObject([{ after: 'Ada' }]);

  const [popup] = (await act(sessionId, { type: 'click', text: 'Log in' })).popups;
  expect(popup.url).toBe(site.url('/login'));
  const { requests } = await agent.call('get_session_network_errors', {
    sessionId: popup.sessionId,
    all: true,
  });
  expect(requests).toContainEqual(expect.objectContaining({ url: popup.url, status: 200 }));
  await act(popup.sessionId, { type: 'click', text: 'Done' });
  await expect
    .poll(async () => (await agent.call('list_recent_sessions')).sessions.map(({ id }) => id))
    .toEqual([sessionId]);
});

test('checks run on the state that the actions reached', async ({ agent, serve, openSession }) => {
  const site = await serve({
    '/': `<button onclick="note.hidden = false">Show</button><p id="note" hidden style="color: #ddd">Hard to read</p>`,
  });
  const sessionId = await openSession(site.url());
  const actions = [{ type: 'click', text: 'Show' }];
  await agent.fail('execute_action', { sessionId, actions, checks: ['no-such-check'] });
  const { results, findings } = await agent.call('execute_action', {
    sessionId,
    actions,
    checks: ['low-contrast-real'],
  });
  expect(results[0].observed.nothingHappened).toBe(false);
  expect(findings).toMatchObject([{ check: 'low-contrast-real', text: 'Hard to read' }]);
});
