import { json, serveSite } from '../fixtures/site';
import { test as base, expect } from '../fixtures/test';
import { runSpecs } from './run-specs';

const page = (script) =>
  `<!doctype html><title>App</title><button onclick="go()">Go</button><script>${script}</script>`;
const slowly = (route) => (request, response) => setTimeout(() => route(request, response), 2_000);
const CALL = 'async function go() { const reply = await (await fetch("/api")).json(); reply.user.name; }';

/** `before` is recorded. Each of `after` is the app at a later time, with the verdict that it deserves. */
const CASES = {
  'an error from a timer': {
    before: { '/': page('function go() { setTimeout(() => null.late, 1500); }') },
    after: [
      ['reproduced', {}],
      ['fixed', { '/': page('function go() {}') }],
    ],
  },
  'an error after a reply that has become slow': {
    before: { '/': page(CALL), '/api': json({}) },
    after: [['reproduced', { '/api': slowly(json({})) }]],
  },
  'an error that a refusing or dead API hides': {
    before: {
      '/': page(
        CALL.replace(
          'await (await fetch("/api")).json()',
          'await fetch("/api").then((r) => r.ok ? r.json() : { user: {} }, () => ({ user: {} }))',
        ),
      ),
      '/api': json({}),
    },
    after: [
      ['diverged', { '/api': json({}, 401) }],
      ['diverged', { '/api': (request) => request.destroy() }],
    ],
  },
  'an error whose minified name and position change': {
    before: { '/': page('function go() { const e = {}; e.map(); }') },
    after: [['reproduced', { '/': page('\n\nfunction go() { const n = 1, Tt = {}; Tt.map(); }') }]],
  },
  'a logged error with a format and an id': {
    before: {
      '/': page(
        'function go() { console.error("Saving %s failed", "draft " + Date.now(), { retry: false }); }',
      ),
    },
    after: [['reproduced', {}]],
  },
  'an error on load, which a missing page hides': {
    before: { '/': page('function go() {} JSON.parse("{");') },
    after: [
      ['reproduced', {}],
      ['diverged', { '/': json({}, 404) }],
    ],
  },
  'an error that needs the same answers to dialogs': {
    before: {
      '/': page('function go() { if (prompt("Name?") === "Bob" && !confirm("Sure?")) null.asked; }'),
    },
    after: [['reproduced', {}]],
  },
  'a failed request': {
    before: { '/': page('function go() { fetch("/api", { method: "POST" }); }'), '/api': json({}, 500) },
    after: [
      ['reproduced', {}],
      ['fixed', { '/api': json({}) }],
    ],
  },
  'a GraphQL error': {
    before: {
      '/': page('function go() { fetch("/graphql", { method: "POST" }); }'),
      '/graphql': json({ errors: [{ message: 'No user 7' }] }),
    },
    after: [['reproduced', {}]],
  },
};

const test = base.extend({
  /** Records a click on "Go", up to the first problem. */
  record: ({ browser, agent }, use) =>
    use(async (site, { reload = false } = {}) => {
      const tab = await browser.open(site.url());
      const sessionId = await browser.sessionOf(tab);
      tab.on('dialog', (dialog) => (dialog.type() === 'prompt' ? dialog.accept('Bob') : dialog.dismiss()));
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

test('the generated test and the rerun give each app the verdict that it deserves', {
  timeout: 600_000,
}, async ({ record, serve, agent, home }) => {
  const [sources, deserved, reruns] = [{}, {}, {}];
  for (const [name, { before, after }] of Object.entries(CASES)) {
    const subject = await record(await serve(before));
    const running = [];
    for (const [index, [verdict, changes]] of after.entries()) {
      const key = `${name} ${index}`;
      const args = { ...subject, baseUrl: (await serve({ ...before, ...changes })).origin };
      deserved[key] = verdict;
      sources[key] = (await agent.call('generate_playwright_repro', { ...args, verify: false })).code;
      running.push(
        agent.call('rerun_session', args).then((reply) => {
          reruns[key] = reply.verdict;
        }),
      );
    }
    await Promise.all(running);
  }
  const verdictOf = (outcome) =>
    outcome === 'passed'
      ? 'fixed'
      : outcome.startsWith('Error: the recorded bug')
        ? 'reproduced'
        : 'diverged';
  const outcomes = Object.entries(await runSpecs(home, sources));
  expect(reruns).toEqual(deserved);
  expect(Object.fromEntries(outcomes.map(([key, outcome]) => [key, verdictOf(outcome)]))).toEqual(deserved);
});

test('a new error is listed, and a missing element or a dead server is no fix', async ({ record, agent }) => {
  const site = await serveSite({ '/': page('function go() { null.old; }') });
  const subject = await record(site);
  site.routes['/'] = page('function go() { throw new RangeError("Another fault"); }');
  expect(await agent.call('rerun_session', subject)).toMatchObject({
    verdict: 'fixed',
    newErrors: [{ message: 'RangeError: Another fault' }],
  });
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
