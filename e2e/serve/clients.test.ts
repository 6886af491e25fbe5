import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { audit } from '../audit/audit';
import { htmlPage, links } from '../audit/html-page';
import { test as base, expect } from '../fixtures/test';
import { startServer } from './start-server';

const test = base.extend({
  server: [
    async ({ home }, use) => {
      const server = await startServer(home, { allow: ['127.0.0.1'] });
      await use(server);
      await server.stop();
    },
    { scope: 'file' },
  ],
});

const NOTE = `<input aria-label="Note"><button onclick="
  const note = document.querySelector('input').value;
  localStorage.setItem(note, 1); document.cookie = note + '=1'; console.error(note); fetch('/echo');
">Save</button>`;

test('ten clients work at once, and each sees only its own', async ({ server, serve }) => {
  const site = await serve({
    '/': NOTE,
    '/echo': (request, response) =>
      response.setHeader('content-type', 'text/plain').end(request.headers.cookie),
  });
  const names = Array.from({ length: 10 }, (_unused, n) => `client${n}`);
  const agents = await Promise.all(names.map(() => server.connect()));
  const everyone = (work) => Promise.all(agents.map(work));

  const opened = await everyone((agent) =>
    agent.call('open_session', { url: site.url(), actReason: 'testing' }),
  );
  const ids = opened.map(({ sessionId }) => sessionId);
  await everyone((agent, n) =>
    agent.call('execute_action', {
      sessionId: ids[n],
      actions: [
        { type: 'fill', selector: 'input', value: names[n] },
        { type: 'click', selector: 'button' },
      ],
    }),
  );
  await everyone(async (agent, n) => {
    const sessionId = ids[n];
    const { requests } = await agent.call('get_session_network_errors', {
      sessionId,
      all: true,
      query: 'echo',
    });
    for (const reply of [
      await agent.call('get_request', { sessionId, requestId: requests[0].id }),
      await agent.call('manage_state', { sessionId, operation: 'read' }),
      await agent.call('get_session_console_errors', { sessionId }),
      await agent.call('get_dom_snapshot', { sessionId }),
    ])
      expect([...new Set(JSON.stringify(reply).match(/client\d/g))]).toEqual([names[n]]);
    const { calls } = await agent.call('get_report', { sessionId, maxChars: 100_000 });
    expect([...new Set(calls.map((call) => call.sessionId))]).toEqual([sessionId]);
  });

  const stranger = await server.connect();
  for (const [tool, args, code] of [
    ['get_dom_snapshot', {}, 'unknown_session'],
    ['get_session_summary', { sessionId: 'latest' }, 'unknown_session'],
    ['get_session_summary', { sessionId: ids[0].slice(0, -1) }, 'unknown_session'],
    ['execute_action', { sessionId: 'h-', actions: [{ type: 'reload' }] }, 'unknown_session'],
    ['get_report', { log: true }, 'not_offered'],
    ['get_report', {}, 'not_offered'],
  ])
    expect(await stranger.fail(tool, args)).toMatchObject({ code });
  await everyone((agent, n) => agent.call('close_session', { sessionId: ids[n] }));
});

test('a report is read by its id alone, comes inline, and leaves no file', async ({
  server,
  serve,
  home,
}) => {
  const site = await serve({
    '/': htmlPage('Home', links('/about')),
    '/about': htmlPage('About', '<button></button>'),
  });
  const [owner, other] = [await server.connect(), await server.connect()];
  const asked = { url: site.url(), checks: ['seo'] };
  const { reportId, pages } = await audit(owner, asked);
  expect(pages).toHaveLength(2);
  const html = await owner.call('get_report', { reportId, format: 'html', maxChars: 5_000_000 });
  expect(html.content).toMatch(/^<!doctype html>.*data:image\/jpeg.*<\/html>/is);
  expect(html.path).toBeUndefined();
  const pdf = await owner.call('get_report', { reportId, format: 'pdf', maxChars: 5_000_000 });
  expect(Buffer.from(pdf.content, 'base64').toString('latin1')).toMatch(/^%PDF.*%%EOF\s*$/s);

  expect(await other.fail('get_report', { reportId: 'latest' })).toMatchObject({ code: 'unknown_report' });
  expect(JSON.stringify(await audit(other, asked))).not.toContain(reportId);
  expect(existsSync(home.peekHome)).toBe(false);
});

test('an earlier moment of a session can be read and compared', async ({ server, serve }) => {
  const site = await serve({ '/': `<button onclick="this.textContent = 'Sold'">Sell</button>` });
  const agent = await server.connect();
  const { sessionId } = await agent.call('open_session', { url: site.url(), actReason: 'testing' });
  const ts = Date.now();
  await agent.call('execute_action', { sessionId, actions: [{ type: 'click', selector: 'button' }] });
  const reply = await agent.call('compare_screenshots', { sessionId, againstTs: ts });
  expect([reply.passed, reply.images.length]).toEqual([false, 1]);
  await agent.call('close_session', { sessionId });
});

test('no local file, recording or project can be reached', async ({ server, home }) => {
  const file = join(home.dir, 'private.html');
  writeFileSync(file, '<p>For my eyes only</p>');
  const url = pathToFileURL(file).href;
  // Opening this would fail in a way of its own.
  mkdirSync(home.peekHome);
  writeFileSync(join(home.peekHome, 'sessions.db'), 'not a database');
  const agent = await server.connect();
  const { sessionId } = await agent.call('open_session', { actReason: 'testing' });
  const act = (action) => ({ sessionId, actions: [action] });

  for (const [tool, args, code] of [
    ['get_dom_snapshot', { url }, 'forbidden_path'],
    ['get_dom_snapshot', { url: `view-source:${url}` }, 'invalid_url'],
    ['open_session', { url }, 'forbidden_path'],
    ['audit_site', { url }, 'forbidden_path'],
    ['execute_action', act({ type: 'navigate', value: url }), 'forbidden_path'],
    ['execute_action', act({ type: 'upload', selector: 'input', value: file }), 'not_offered'],
    ['execute_action', act({ type: 'download', selector: 'a' }), 'not_offered'],
    ['execute_action', { sessionId, flow: 'shop/login' }, 'invalid_argument'],
    ['open_session', { storageState: file }, 'invalid_argument'],
    ['open_session', { project: 'shop' }, 'invalid_argument'],
    ['take_screenshot', { sessionId, path: join(home.dir, 'shot.png') }, 'invalid_argument'],
    ['compare_screenshots', { sessionId, againstFile: file }, 'invalid_argument'],
    ['get_performance', {}, 'unknown_session'],
  ])
    expect(await agent.fail(tool, args), JSON.stringify(args)).toMatchObject({ code });
  for (const name of ['list_recent_sessions', 'manage_project', 'rerun_session', 'web_search'])
    await expect(agent.call(name)).rejects.toThrow('Unknown tool');

  const script = `document.body.innerHTML = '<iframe src="${url}"></iframe><a href="${url}">File</a>'; location = '${url}'`;
  await agent.call('execute_action', act({ type: 'evaluate', value: script }));
  expect((await agent.call('get_dom_snapshot', { sessionId })).content).not.toContain('my eyes');
  expect(readdirSync(home.peekHome)).toEqual(['sessions.db']);
});
