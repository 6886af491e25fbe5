import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';
import { readSession } from './stored';

const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><rect width="9" height="9" fill="${fill}"/></svg>`;
const file =
  (type, body, headers = {}) =>
  (_request, response) =>
    response.writeHead(200, { 'content-type': type, ...headers }).end(body);
const redirect =
  (location, status = 302) =>
  (_request, response) =>
    response.writeHead(status, { location }).end();
const mapOf = (source) => JSON.stringify({ version: 3, sources: [source], mappings: 'AAAA' });

/** Polls what a session holds, flushing it each time. */
function watch(home, agent, id) {
  const poll = (read) =>
    expect.poll(async () => {
      await agent.call('list_recent_sessions');
      return readSession(home, id, read);
    });
  const shown = (asset) => asset?.content?.toString() ?? asset?.missing;
  return { poll, asset: (url, ts) => poll((recording) => shown(recording.asset(url, ts ?? Date.now()))) };
}

test('requests of every type are stored, with redirects, failures and masked headers', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const site = await serve({
    '/': file(
      'text/html',
      '<img src="/gone.png"><script src="/reset.js"></script><form method="post" action="/login"><button>Go</button></form>',
      { 'set-cookie': 'sid=cookie-secret; HttpOnly' },
    ),
    '/reset.js': (request) => request.socket.destroy(),
    '/login': redirect('/home?token=url-secret', 303),
    '/home': '<script>fetch("/api")</script>',
    '/api': json({ error: 'no' }, 500),
  });
  const page = await browser.open(site.url());
  await page.click('button');
  await page.waitForURL('**/home*');
  const id = await browser.sessionOf(page);
  const lines = (recording) =>
    recording
      .rows('request')
      .filter(({ url }) => !url.includes('favicon'))
      .map(
        (row) =>
          `${row.type} ${row.method} ${row.url.replace(site.origin, '')} ${row.status ?? row.failure} ${typeof row.durationMs}`,
      )
      .sort();
  await watch(home, agent, id)
    .poll(lines)
    .toEqual([
      'document GET / 200 number',
      'document GET /home?token=[redacted] 200 number',
      'document POST /login 303 number',
      'fetch GET /api 500 number',
      'image GET /gone.png 404 number',
      expect.stringMatching(/^script GET \/reset.js net::ERR_\w+ number$/),
    ]);
  const stored = readSession(home, id, (recording) =>
    JSON.stringify(recording.rows('request').map((row) => [row, recording.requestDetail(row.id)])),
  );
  expect(stored).toContain('"cookie":"sid=[redacted]"');
  expect(stored).toContain('"set-cookie":"sid=[redacted]; HttpOnly"');
  expect(stored).not.toMatch(/cookie-secret|url-secret/);
});

test('the stylesheets, images and fonts that a tab loaded are stored, and nothing else is fetched', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const cdn = await serve({
    '/main.css': file(
      'text/css',
      '@import "more.css"; h1 { background: url(back.svg) } .unused { background: url(unused.svg) }',
    ),
    '/more.css': file('text/css', '@font-face { font-family: F; src: url(f.woff2) } h1 { font-family: F }'),
    '/f.woff2': file('font/woff2', 'font bytes', { 'access-control-allow-origin': '*' }),
    '/back.svg': file('image/svg+xml', svg('blue')),
  });
  const site = await serve({
    '/': file(
      'text/html',
      `<link rel="stylesheet" href="${cdn.url('/main.css')}"><h1>Hi</h1><img src="/logo.svg"><img src="/moved"><img src="/logout">
      <p data-private><img src="/passport.svg"></p><img src="http://localhost:${cdn.port}/blocked.svg">`,
      { 'content-security-policy': 'img-src http://127.0.0.1:*' },
    ),
    '/logo.svg': file('image/svg+xml', svg('red')),
    '/passport.svg': file('image/svg+xml', svg('gold')),
    '/moved': redirect(cdn.url('/back.svg')),
    '/logout': json({ secret: true }),
  });
  const page = await browser.open(site.url());
  const { poll, asset } = watch(home, agent, await browser.sessionOf(page));
  const kept = (recording) =>
    recording
      .assets()
      .map(({ type, url, missing }) => missing ?? `${type} ${new URL(url).pathname}`)
      .sort();
  const all = [
    'font /f.woff2',
    'image /back.svg',
    'image /logo.svg',
    'image /moved',
    'stylesheet /main.css',
    'stylesheet /more.css',
  ];
  await poll(kept).toEqual(all);
  await asset(site.url('/moved')).toBe(svg('blue'));
  expect(site.requests.filter((line) => /logout|passport/.test(line))).toHaveLength(2);
  expect(cdn.requests.join()).not.toMatch(/unused|blocked/);

  const before = Date.now();
  site.routes['/logo.svg'] = file('image/svg+xml', svg('green'));
  await page.reload();
  await asset(site.url('/logo.svg')).toBe(svg('green'));
  await asset(site.url('/logo.svg'), before).toBe(svg('red'));
  await poll(kept).toEqual([...all, 'image /logo.svg'].sort());
});

test('files that were loaded before the site was turned on are stored', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const cdn = await serve({
    '/main.css': file('text/css', '@import "more.css";'),
    '/more.css': file('text/css', 'p { color: red }'),
  });
  const site = await serve({
    '/': `<link rel="stylesheet" href="${cdn.url('/main.css')}"><link rel="stylesheet" href="/a.css"><script src="/a.js"></script><p>Hi</p>`,
    '/a.css': file('text/css', 'p { background: url(a.svg) }'),
    '/a.svg': file('image/svg+xml', svg('red')),
    '/a.js': file('text/javascript', 'function fail() { console.error(new Error("late")) }'),
  });
  await browser.setSite(site.origin, { level: 0 });
  const page = await browser.open(site.url());
  await browser.setSite(site.origin, { level: 1 });
  const { asset } = watch(home, agent, await browser.sessionOf(page));
  await asset(site.url('/a.svg')).toBe(svg('red'));
  await asset(cdn.url('/more.css')).toBe('p { color: red }');
  await page.waitForFunction(() => !dispatchEvent(new CustomEvent('peek:probe', { cancelable: true })));
  await page.evaluate(() => fail());
  await asset(site.url('/a.js')).toContain('function fail');
});

test("an error's scripts are stored with the maps of their own origin, version by version", async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const elsewhere = await serve({ '/app.js.map': json({}) });
  const script = (name, map, headers) =>
    file(
      'text/javascript',
      `setTimeout(() => { throw new Error('${name}') })\n//# sourceMappingURL=${map}`,
      headers,
    );
  const names = ['app', 'foreign', 'moved', 'bounced', 'html', 'quiet', 'stale', 'untagged'];
  const site = await serve({
    '/': `${names.map((name) => `<script src="/${name}.js"></script>`).join('')}<input type="hidden" value="hidden-secret">\n<script>const token = "inline-secret";\nthrow new Error("inline")</script>`,
    '/app.js': script('first', 'app.js.map'),
    '/app.js.map': file('application/json', mapOf('first.ts')),
    '/moved.js': script('moved', 'moved.map'),
    '/moved.map': redirect('/maps/moved.map'),
    '/maps/moved.map': file('application/json', mapOf('moved.ts')),
    '/foreign.js': script('foreign', elsewhere.url('/app.js.map')),
    '/bounced.js': script('bounced', 'bounced.map'),
    '/bounced.map': redirect(elsewhere.url('/app.js.map')),
    '/html.js': script('html', '/'),
    '/untagged.js': file('text/javascript', 'function failToo() { console.error("untagged") }'),
    '/quiet.js': file('text/javascript', ''),
    '/stale.js': file('text/javascript', 'function fail() { console.error("stale") }', { etag: '"1"' }),
  });
  const page = await browser.open(site.url('/?page'));
  const { poll, asset } = watch(home, agent, await browser.sessionOf(page));
  await asset(site.url('/app.js.map')).toBe(mapOf('first.ts'));
  await asset(site.url('/moved.map')).toBe(mapOf('moved.ts'));
  await asset(site.url('/bounced.map')).toBe('the server redirected it');
  await asset(site.url('/')).toBe('it is no source map');
  await asset(site.url('/foreign.js')).toContain('foreign');
  await asset(site.url('/?page')).toMatch(
    /^ +\n {8}const token = "\[redacted\]";\nthrow new Error\("inline"\)$/,
  );
  await poll((recording) => recording.asset(site.url('/quiet.js'), 0)).toBeUndefined();
  expect(elsewhere.requests).toEqual([]);

  site.routes['/stale.js'] = file('text/javascript', '// another build', { etag: '"2"' });
  site.routes['/untagged.js'] = file('text/javascript', '// another build');
  await page.evaluate(() => [fail(), failToo()]);
  await asset(site.url('/untagged.js')).toBe('it was rebuilt after the page loaded it');
  await asset(site.url('/stale.js')).toBe('it was rebuilt after the page loaded it');

  const before = Date.now();
  site.routes['/app.js'] = script('second', 'app.js.map');
  site.routes['/app.js.map'] = file('application/json', mapOf('second.ts'));
  await page.reload();
  await asset(site.url('/app.js.map')).toBe(mapOf('second.ts'));
  await asset(site.url('/app.js'), before).toContain('first');
});

test("an error on Vite's dev server is traced to its source after the server has gone", async ({
  home,
  agent,
  browser,
}) => {
  const root = join(home.dir, 'vite-app');
  mkdirSync(root);
  writeFileSync(
    join(root, 'index.html'),
    '<link rel="stylesheet" href="/app.css"><script type="module" src="/main.ts"></script>',
  );
  writeFileSync(join(root, 'app.css'), 'body { color: teal }');
  writeFileSync(join(root, 'main.ts'), "import './cart';");
  writeFileSync(
    join(root, 'cart.ts'),
    'interface Cart {\n  total: number;\n}\n\nthrow new Error("no cart");\n',
  );
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    server: { host: '127.0.0.1', port: 0 },
  });
  try {
    const [url] = (await vite.listen()).resolvedUrls.local;
    const sessionId = await browser.sessionOf(await browser.open(url));
    const { asset } = watch(home, agent, sessionId);
    await asset(`${url}cart.ts`).toContain('sourceMappingURL=data:');
    await asset(`${url}app.css`).toBe('body { color: teal }');
    await vite.close();
    const { error } = await agent.call('get_user_action_before_error', { sessionId });
    expect(error.frames[0]).toMatchObject({ file: expect.stringContaining('cart.ts'), line: 5 });
  } finally {
    await vite.close();
  }
});

test("a posted form's fields are its request's body, without its secrets", async ({
  agent,
  browser,
  serve,
}) => {
  const form = `<form method="post" action="/join"><input name="city" value="Oslo"><input name="a" type="password" value="pw">
    <input name="b" type="hidden" value="42"><input name="c" data-private value="mine"><button name="plan" value="free">Join</button></form>`;
  const site = await serve({ '/': form, '/join': '<h1>Welcome</h1>' });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  await page.click('button');
  await page.waitForURL('**/join');
  const posts = async () =>
    (await agent.call('get_session_network_errors', { sessionId, all: true })).requests.filter(
      ({ method }) => method === 'POST',
    );
  await expect.poll(posts).toMatchObject([{ type: 'document', status: 200 }]);
  const { requestBody } = await agent.call('get_request', { sessionId, requestId: (await posts())[0].id });
  expect(decodeURIComponent(requestBody)).toBe('city=Oslo&a=[redacted]&b=[redacted]&c=[redacted]&plan=free');
});
