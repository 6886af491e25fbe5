import { json, serveSite } from '../fixtures/site';
import { test as base, expect } from '../fixtures/test';
import { page } from './cases';

const test = base.extend({
  /** Records a click on "Go", up to the first problem. */
  record: ({ browser, agent }, use) =>
    use(async (site, { reload = false } = {}) => {
      const tab = await browser.open(site.url());
      const sessionId = await browser.sessionOf(tab);
      if (reload) await tab.reload();
      await tab.getByText('Go').click();
      const problem = async () =>
        (await agent.call('get_session_summary', { sessionId })).problems.find(
          ({ kind }) => kind === 'error' || kind === 'failed-request',
        );
      await expect.poll(problem).toBeDefined();
      const { id } = await problem();

      return { sessionId, errorId: id };
    }),
});

test('a missing element or a dead server is no fix', async ({ record, agent }) => {
  const site = await serveSite({ '/': page('function go() { null.old; }') });
  const subject = await record(site);
  site.routes['/'] = '<p>No button</p>';
  const missing = await agent.call('rerun_session', subject);
  expect(missing).toMatchObject({
    verdict: 'diverged',
    divergence: { step: 2, reason: 'its element is missing' },
  });
  await site.close();
  const dead = await agent.call('rerun_session', subject);
  expect(dead).toMatchObject({
    verdict: 'diverged',
    divergence: { step: 1, remedy: expect.stringContaining('Start the server') },
  });
});

test('a server error that the app catches is the subject by default, unless a later try mended it', async ({
  browser,
  record,
  serve,
  agent,
}) => {
  const site = await serve({ '/': page('function go() { fetch("/api"); }'), '/api': json({}, 500) });
  const { sessionId, errorId } = await record(site);
  const subject = async () =>
    (await agent.call('generate_playwright_repro', { sessionId, verify: false })).errorId;
  expect(await subject()).toBe(errorId);
  site.routes['/api'] = json({});
  await browser.context.pages().at(-1).getByText('Go').click();
  await expect.poll(subject).toBeUndefined();
});

test('with the recorded network, only GETs of documents and static files reach a server', async ({
  record,
  serve,
  agent,
}) => {
  const socket = 'new WebSocket(location.origin.replace("http", "ws") + "/socket")';
  const site = await serve({
    '/': `${page(`
      addEventListener('pagehide', () => { navigator.sendBeacon('/left'); fetch('/left', { method: 'POST', keepalive: true }); });
      async function go() {
        navigator.sendBeacon('/beacon');
        ${socket};
        new EventSource('/events');
        document.forms[0].submit();
        const worker = new Worker('/worker.js');
        await new Promise((resolve) => { worker.onmessage = resolve; });
        (await (await fetch('/api', { method: 'PUT' })).json()).user.name;
      }`)}<form method="post" action="/form" target="sink"></form><iframe name="sink"></iframe>`,
    '/worker.js': (_request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/javascript' })
        .end(`try { ${socket}.onclose = () => postMessage(0); } catch { postMessage(0); }`),
    '/api': json({}),
    ...Object.fromEntries(['/beacon', '/events', '/form', '/left'].map((path) => [path, json({})])),
  });

  const { sessionId } = await record(site, { reload: true });
  await expect
    .poll(async () => (await agent.call('get_session_console_errors', { sessionId })).errors)
    .toHaveLength(1);
  const copy = await serve(site.routes);
  copy.server.on('upgrade', (request, connection) => {
    copy.requests.push(`UPGRADE ${request.url}`);
    connection.destroy();
  });
  const args = { sessionId, from: 1, network: 'recorded', baseUrl: copy.origin };
  const rerun = await agent.call('rerun_session', args);
  expect(rerun.verdict).toBe('reproduced');

  expect((await agent.call('generate_playwright_repro', args)).verdict).toBe('reproduced');
  expect(new Set(copy.requests.filter((request) => request !== 'GET /favicon.ico'))).toEqual(
    new Set(['GET /', 'GET /worker.js']),
  );
});
