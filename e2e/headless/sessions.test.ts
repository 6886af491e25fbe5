import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '../fixtures/headless';
import { json } from '../fixtures/site';

const echoCookies = (request, response) =>
  response
    .writeHead(200, { 'content-type': 'text/html' })
    .end(`<p>${request.headers.cookie ?? 'no cookie'}</p>`);

const textOf = async (agent, page) =>
  (await agent.call('get_dom_snapshot', { format: 'text', ...page })).content;

test('the reading tools work on a session, down to the source line, and it is never the default', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const map = {
    version: 3,
    sources: ['src/pay.ts'],
    sourcesContent: ['throw new Error("declined");'],
    mappings: 'AAAA',
  };
  const site = await serve({
    '/': '<title>Till</title><button onclick="pay()">Pay</button><script src="/app.js"></script>',
    '/app.js': (_request, response) =>
      response.end(
        'async function pay(){await fetch("/api/pay?token=s3cr3t");throw new Error("declined")}\n//# sourceMappingURL=app.js.map',
      ),
    '/app.js.map': json(map),
    '/api/pay': json({ reason: 'no funds' }, 402),
  });
  const sessionId = await openSession(site.url());
  await act(sessionId, { type: 'click', text: 'Pay' });
  const explained = await agent.call('get_user_action_before_error', { sessionId });
  expect(explained.error.frames[0]).toMatchObject({ file: 'src/pay.ts', line: 1 });
  expect(JSON.stringify(explained.requests)).toContain('no funds');
  expect(JSON.stringify(explained)).not.toContain('s3cr3t');

  const { sessions } = await agent.call('list_recent_sessions', { query: 'declined' });
  expect(sessions).toMatchObject([
    { id: sessionId, source: 'headless', live: true, origin: site.origin, title: 'Till', errorCount: 1 },
  ]);
  expect(await agent.fail('get_session_summary')).toMatchObject({ code: 'no_sessions' });

  await agent.call('close_session', { sessionId });
  expect(await agent.fail('get_session_summary', { sessionId })).toMatchObject({ code: 'session_closed' });
});

test('ten sessions at once share no cookies or storage', async ({ agent, serve, openSession }) => {
  const site = await serve({
    '/': `<script>const who = location.search.slice(1); document.cookie = who + '=1'; localStorage[who] = 1; sessionStorage[who] = 1</script>`,
  });
  const names = Array.from({ length: 10 }, (_item, at) => `user${at}`);
  const ids = await Promise.all(names.map((name) => openSession(site.url(`/?${name}`))));
  for (const [at, sessionId] of ids.entries()) {
    const own = [{ name: names[at] }];
    expect(await agent.call('manage_state', { sessionId, operation: 'read' })).toMatchObject({
      cookies: own,
      localStorage: own,
      sessionStorage: own,
    });
  }
});

test('a state file logs in, and a page that cannot be opened says why', async ({
  agent,
  serve,
  home,
  openSession,
}) => {
  const site = await serve({ '/': echoCookies });
  const file = (path, content) => {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  };
  const state = JSON.stringify({ cookies: [{ name: 'shop', value: 'ada', domain: '127.0.0.1' }] }, null, 2);
  const storageState = file(join(home.dir, 'state.json'), `\uFEFF${state.replaceAll('\n', '\r\n')}`);
  expect(await textOf(agent, { sessionId: await openSession(site.url(), { storageState }) })).toContain(
    'shop=ada',
  );

  const own = file(join(home.peekHome, 'own.html'), '<p>kept private</p>');
  const local = file(
    join(home.dir, 'page.html'),
    `<p>on disk</p><iframe src="${pathToFileURL(own)}"></iframe>`,
  );
  const onDisk = await openSession(pathToFileURL(local).href);
  expect(await textOf(agent, { sessionId: onDisk })).toContain('on disk');
  await agent.fail('execute_action', {
    sessionId: onDisk,
    actions: [{ type: 'wait', text: 'kept private', timeoutMs: 0 }],
  });

  await site.close();
  for (const [args, code] of [
    [{ url: site.url() }, 'navigation_failed'],
    [{ url: pathToFileURL(own).href }, 'forbidden_path'],
    [{ url: `view-source:${pathToFileURL(own)}` }, 'invalid_url'],
    [{ storageState: own }, 'forbidden_path'],
    [{ storageState: local }, 'invalid_storage_state'],
    [{ storageState: 'absent.json' }, 'invalid_storage_state'],
  ])
    expect(await agent.fail('open_session', args)).toMatchObject({ code });
  expect((await agent.call('list_recent_sessions')).sessions).toHaveLength(2);
});

test('a session runs on a phone, in the dark, behind mocks, on a slow network and on none', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const api = await serve({
    '/api/items': (request, response) =>
      json(['real'])(request, response.setHeader('access-control-allow-origin', '*')),
  });
  const site = await serve({
    '/': `<meta name="viewport" content="width=device-width"><button onclick="fetch('${api.url('/api/items?page=1')}').then((reply) => reply.text()).catch(String).then((text) => { log.textContent = text })">Load</button><p id="log"></p>`,
  });
  const sessionId = await openSession(site.url());
  const configure = (settings) => agent.call('configure_session', { sessionId, ...settings });
  const load = async () => (await act(sessionId, { type: 'click', text: 'Load' })).observed;

  expect(await configure({ viewport: 'mobile', colorScheme: 'dark' })).toMatchObject({
    viewport: '375x812',
    colorScheme: 'dark',
  });
  const shown = await act(sessionId, {
    type: 'evaluate',
    value: '[innerWidth, matchMedia("(prefers-color-scheme: dark)").matches]',
  });
  expect(shown.value).toEqual([375, true]);

  await configure({
    mocks: [{ pattern: '**/api/items', status: 500, body: { error: 'down' }, delayMs: 200 }],
  });
  const mocked = await load();
  expect(mocked).toMatchObject({ requests: [{ status: 500 }], domChanges: [{ after: '{"error":"down"}' }] });
  expect(mocked.requests[0].durationMs).toBeGreaterThanOrEqual(190);
  expect((await configure({})).mocks).toMatchObject([{ status: 500, hits: 1 }]);
  expect(api.requests).toEqual([]);

  await configure({
    mocks: [
      { pattern: '/api/items', method: 'POST', status: 500 },
      { pattern: '/api/items', method: 'get', body: 'a,b', contentType: 'text/csv' },
    ],
  });
  const [{ id: requestId }] = (await load()).requests;
  expect(await agent.call('get_request', { sessionId, requestId })).toMatchObject({
    responseHeaders: { 'content-type': 'text/csv' },
    responseBody: 'a,b',
  });

  await configure({ mocks: [], network: 'fast_3g' });
  const slow = await load();
  expect(slow.domChanges).toMatchObject([{ after: '["real"]' }]);
  expect(slow.requests[0].durationMs).toBeGreaterThanOrEqual(500);

  await configure({ network: 'slow_3g' });
  expect((await load()).requests[0].durationMs).toBeGreaterThanOrEqual(1_900);

  await configure({ network: 'offline' });
  expect((await load()).requests).toMatchObject([{ failure: expect.stringContaining('DISCONNECTED') }]);
  await configure({ network: 'online' });
  expect((await load()).requests).toMatchObject([{ status: 200 }]);
});

test('state is written, masked, saved, compared and restored', async ({ agent, serve, openSession, act }) => {
  const site = await serve({ '/': echoCookies, '/other': '<p>elsewhere</p>' });
  const sessionId = await openSession(site.url());
  const manage = (operation, more) => agent.call('manage_state', { sessionId, operation, ...more });
  const written = await manage('write', {
    cookies: [
      { name: 'theme', value: 'dark' },
      { name: 'sid', value: 'hunter2' },
    ],
    localStorage: { key: 'plain', user: { name: 'Ada', accessToken: 'hunter2' } },
    sessionStorage: { step: 1 },
  });
  expect(written.cookies).toContainEqual(expect.objectContaining({ name: 'theme', value: 'dark' }));
  expect(written.localStorage).toMatchObject([
    { name: 'key', value: 'plain' },
    { value: expect.stringContaining('Ada') },
  ]);
  expect(JSON.stringify(written)).not.toContain('hunter2');

  await manage('save', { name: 'start' });
  await manage('write', {
    cookies: [{ name: 'theme' }, { name: 'sid', value: 'other' }],
    localStorage: { cart: '[]' },
    sessionStorage: { step: null },
  });
  await act(sessionId, { type: 'navigate', value: '/other' });
  const { changes } = await manage('diff', { name: 'start' });
  expect(changes.map(({ area, name, change }) => `${name ?? area} ${change}`).sort()).toEqual([
    'cart added',
    'sid changed',
    'step removed',
    'theme removed',
    'url changed',
  ]);

  await manage('restore', { name: 'start' });
  expect((await manage('diff', { name: 'start' })).changes).toEqual([]);
  expect(await textOf(agent, { sessionId })).toContain('theme=dark');
  expect(await manage('clear')).toMatchObject({ cookies: [], localStorage: [], sessionStorage: [] });
  expect(await agent.fail('manage_state', { sessionId, operation: 'restore', name: 'end' })).toMatchObject({
    checkpoints: ['start'],
  });
});

test('the log has each call with its reason and outcome, also once the session is closed', async ({
  agent,
  serve,
}) => {
  const site = await serve({ '/': '<input id="note">' });
  const { sessionId } = await agent.call('open_session', { url: site.url() });
  const fill = { sessionId, actions: [{ type: 'fill', selector: '#note', value: 'Hello' }] };
  const { code } = await agent.fail('execute_action', fill);
  // Its own state is no action on the app, so a session that only observes may set it.
  const cookie = { name: 'plan', httpOnly: true, secure: true };
  const { cookies } = await agent.call('manage_state', {
    sessionId,
    operation: 'write',
    cookies: [{ ...cookie, value: 'gold' }],
  });
  expect(cookies).toMatchObject([{ ...cookie, value: '[redacted]' }]);
  await agent.call('request_authorization', { sessionId, reason: 'to leave a note' });
  await agent.call('execute_action', fill);
  await agent.call('close_session', { sessionId });

  const { calls } = await agent.call('get_report', { log: true, sessionId });
  expect(calls).toMatchObject([
    { tool: 'open_session', outcome: 'ok', client: 'test-agent', ts: expect.any(Number) },
    { tool: 'execute_action', outcome: code },
    { tool: 'manage_state' },
    { tool: 'request_authorization', reason: 'to leave a note' },
    { tool: 'execute_action', outcome: 'ok', results: [{ type: 'fill' }] },
    { tool: 'close_session' },
  ]);
  const all = await agent.call('get_report', { log: 'true', maxChars: 200_000 });
  expect(all.calls).toEqual(expect.arrayContaining(calls));
});

test('the video is a WebM that a browser plays', async ({ agent, serve, openSession, act }) => {
  const site = await serve({ '/': '<body style="background: rgb(0, 0, 255)">' });
  const filmed = await openSession(site.url(), { video: true, viewport: '640x480' });
  const { video } = await agent.call('close_session', { sessionId: filmed });
  const webm = readFileSync(video);
  rmSync(dirname(video), { recursive: true });
  site.routes['/film.webm'] = (_request, response) => response.end(webm);
  const played = await act(await openSession(site.url()), {
    type: 'evaluate',
    value: `const film = Object.assign(document.createElement('video'), { src: '/film.webm', muted: true });
      await new Promise((resolve) => { film.onended = resolve; film.play(); });
      const painter = new OffscreenCanvas(1, 1).getContext('2d');
      painter.drawImage(film, 0, 0);
      return [film.videoWidth, ...painter.getImageData(0, 0, 1, 1).data].map((n, at) => (at ? n > 200 : n))`,
  });
  expect(played.value).toEqual([640, false, false, true, true]);
});

test('a mock also answers the popups and the service worker of its session', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const site = await serve({
    '/': `<a href="/pay" target="_blank" rel="opener">Pay</a>`,
    '/pay': `<script>fetch('/api/pay', { method: 'POST' }).then((reply) => { opener.paid = reply.status })</script>`,
    '/worker.js': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(`
        onactivate = (event) => event.waitUntil(clients.claim());
        onfetch = (event) => event.request.url.endsWith('/relayed') && event.respondWith(fetch('/api/pay'));`),
  });
  const sessionId = await openSession(site.url());
  const evaluate = async (value) => (await act(sessionId, { type: 'evaluate', value })).value;
  await agent.call('configure_session', { sessionId, mocks: [{ pattern: '/api/pay', status: 402 }] });
  const { popups } = await act(sessionId, { type: 'click', text: 'Pay' });
  await expect.poll(() => evaluate('window.paid')).toBe(402);
  await agent.call('close_session', { sessionId: popups[0].sessionId });

  await evaluate("navigator.serviceWorker.register('/worker.js').then(() => true)");
  await expect.poll(() => evaluate('navigator.serviceWorker.controller !== null')).toBe(true);
  expect(await evaluate("fetch('/relayed').then((reply) => reply.status)")).toBe(402);
  expect(site.requests.filter((request) => request.includes('/api/'))).toEqual([]);
});
