import { mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from '../fixtures/test';
import { audit } from './audit';
import { answer, htmlPage, links } from './html-page';

const paths = (site, rows) => rows.map(({ url }) => url.replace(site.origin, ''));
const reasons = (site, { leftOut }) =>
  Object.fromEntries(leftOut.map(({ url, reason }) => [url.replace(site.origin, ''), reason]));
const slowly = (ms, html) => (_request, response) =>
  setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(html), ms);

test('a crawl finds each page once, in order, and touches nothing that it should not', async ({
  agent,
  serve,
  home,
}) => {
  const elsewhere = await serve({ '/': htmlPage('Elsewhere') });
  const site = await serve({
    '/': htmlPage(
      'Home',
      `${links('/slow', '/b/', '/b?utm_source=x#top', '/index.html', '/old', '/gone', '/logout', '/hop', '/away', '/export', '/a.pdf', '/members', elsewhere.url('/'), 'mailto:a@example.com')}
      <a href="/bye">Go</a><a href="/bye"><img alt="Sign out" src="data:,"></a><a href="/r/1">Archive it</a><a href="/r/2" data-method="delete">x</a>
      <div id="host"></div><script>host.attachShadow({ mode: 'open' }).innerHTML = '<a href="/rendered">Open</a>'</script>`,
    ),
    '/slow': slowly(1_000, htmlPage('Slow', links('/deep'))),
    '/b/': htmlPage('B', links('/gone', '/')),
    '/old': answer(301, { location: '/b/' }),
    '/hop': answer(302, { location: '/logout' }),
    '/away': answer(302, { location: elsewhere.url('/') }),
    '/export': answer(200, { 'content-disposition': 'attachment' }, 'a,b'),
    '/members': answer(302, { location: '/login' }),
    '/login': htmlPage('Sign in', '<input type="password">'),
    '/rendered': htmlPage('Rendered'),
    '/orphan': htmlPage('Orphan'),
    '/deep': htmlPage('Deep', links('/deeper')),
    '/robots.txt': answer(200, {}, 'Sitemap: https://www.example.com/maps.xml'),
    '/maps.xml': answer(
      200,
      {},
      '<sitemapindex><sitemap><loc>https://www.example.com/one.xml.gz</loc></sitemap><sitemap><loc>https://www.example.com/lost.xml</loc></sitemap></sitemapindex>',
    ),
    '/one.xml.gz': answer(
      200,
      {},
      gzipSync('<urlset><url><loc><![CDATA[https://www.example.com/orphan]]></loc></url></urlset>'),
    ),
  });
  mkdirSync(home.peekHome, { recursive: true });
  writeFileSync(join(home.peekHome, 'policy.json'), '{"destructiveTerms": ["archive"]}');

  const report = await audit(agent, { url: site.url('/'), discoverOnly: true, maxDepth: 2 });

  expect(paths(site, report.pages)).toEqual(['/', '/slow', '/b/', '/gone', '/rendered', '/orphan', '/deep']);
  expect(reasons(site, report)).toEqual({
    '/logout': 'destructive',
    '/hop': 'destructive',
    '/bye': 'destructive',
    '/r/1': 'destructive',
    '/r/2': 'destructive',
    '/old': 'duplicate',
    '/away': 'external',
    [elsewhere.url('/')]: 'external',
    '/export': 'download',
    '/a.pdf': 'download',
    '/members': 'login',
    '/deeper': 'maxDepth',
    '/lost.xml': 'unreadable',
  });
  expect(report.siteFindings).toMatchObject([
    {
      check: 'broken-page',
      pages: ['/gone'],
      evidence: { status: 404, linkedFrom: [site.url('/'), site.url('/b/')] },
    },
  ]);
  expect(site.requests.filter((line) => /logout|bye|\/r\/|pdf|deeper/.test(line))).toEqual([]);
  expect(elsewhere.requests).toEqual([]);
});

test('the routes of a hash-routed app are pages, and its anchors are not', async ({ agent, serve }) => {
  const site = await serve({
    '/': htmlPage(
      'App',
      `${links('#/', '#/inbox', '#help', '#view', '#dead')}<div id="view"></div><script>
        (onhashchange = () => { view.innerHTML = { '#/inbox': '<a href="#/inbox/1">Open</a>', '#help': 'Help' }[location.hash] ?? '' })();
      </script>`,
    ),
  });
  const report = await audit(agent, { url: site.url('/'), discoverOnly: true });
  expect(paths(site, report.pages)).toEqual(['/', '/#/inbox', '/#help', '/#/inbox/1']);
});

test('a report tells faults of the whole site once, and what has changed among what was checked', async ({
  agent,
  serve,
  home,
}) => {
  const footer = '<button class="icon"></button>';
  const image = '<img src="data:," width="9" height="9">';
  const site = await serve({
    '/': htmlPage('Home', links('/a', '/b') + footer),
    '/a': htmlPage('Twin', footer + image),
    '/b': htmlPage('Twin', footer + image),
  });
  const url = site.url('/');
  const checks = ['button-name', 'image-alt', 'link-name', 'duplicate-title', 'robots-ai', 'llms-txt'];
  const first = await audit(agent, { url, checks });
  expect(Object.fromEntries(first.siteFindings.map(({ check, pages }) => [check, pages]))).toMatchObject({
    'button-name': ['/', '/a', '/b'],
    'duplicate-title': ['/a', '/b'],
  });
  expect(site.requests.filter((line) => line.endsWith('.txt')).sort()).toEqual([
    'GET /llms.txt',
    'GET /robots.txt',
  ]);

  site.routes['/a'] = htmlPage('Twin', '<a href="/"></a>');
  const second = await audit(agent, { url, checks: checks.slice(1), maxPages: 2 });
  expect(second.previousReportId).toBe(first.reportId);
  expect(second.new).toMatchObject([{ check: 'link-name', pages: ['/a'] }]);
  // /b was not visited, which also leaves the twin title open, and button-name was not run.
  expect(second.fixed).toMatchObject([{ check: 'image-alt', pages: ['/a'] }]);
  expect(reasons(site, second)).toEqual({ '/b': 'maxPages' });

  const { reportId } = first;
  expect((await agent.call('get_report')).reports.slice(0, 2)).toMatchObject([
    { reportId: second.reportId },
    { reportId },
  ]);
  expect((await agent.call('get_report', { reportId, page: '/b' })).findings).toContainEqual(
    expect.objectContaining({ check: 'image-alt', selector: 'main > img' }),
  );
  const folder = join(home.peekHome, 'reports', reportId);
  for (const name of ['', ...readdirSync(folder)]) expect(statSync(join(folder, name)).mode & 0o077).toBe(0);
  writeFileSync(join(folder, 'report.json'), '{"version": 2}');
  expect((await agent.fail('get_report', { reportId })).summary).toMatch(/format 2/);
  expect(await agent.fail('get_report', { reportId: '../..' })).toMatchObject({ code: 'unknown_report' });
});

test('a crawl goes on after its call, and a page that dies costs only itself', async ({ agent, serve }) => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const site = await serve({
    '/': htmlPage('Home', links('/dies', '/held')),
    '/dies': (request) => request.socket.destroy(),
    '/held': (_request, response) =>
      held.then(() => response.setHeader('content-type', 'text/html').end(htmlPage('Held'))),
  });
  const { reportId, status } = await agent.call('audit_site', {
    url: site.url('/'),
    discoverOnly: true,
    waitSeconds: 0,
  });
  expect(status).toBe('running');
  await expect
    .poll(() => agent.call('get_report', { reportId }), { timeout: 60_000 })
    .toMatchObject({
      status: 'running',
      queued: 1,
      pages: [{ title: 'Home' }, { failure: expect.stringMatching(/ERR_/) }],
    });
  release();
  expect(await audit(agent, { reportId })).toMatchObject({
    status: 'done',
    pages: [{}, {}, { title: 'Held' }],
  });
});

test('an expired login is said to be one, at the start or midway', async ({ agent, serve, home }) => {
  let valid = true;
  const member = (html, then) => (request, response) => {
    if (!valid || request.headers.cookie !== 'id=1')
      return response.writeHead(302, { location: '/login' }).end();
    then?.();
    return response.setHeader('content-type', 'text/html').end(html);
  };
  const site = await serve({
    '/': member(htmlPage('Home', links('/a'))),
    '/a': member(htmlPage('A', links('/b')), () => (valid = false)),
    '/b': member(htmlPage('B')),
    '/login': htmlPage('Sign in', '<input type="password">'),
  });
  const storageState = join(home.dir, 'state.json');
  writeFileSync(
    storageState,
    JSON.stringify({ cookies: [{ name: 'id', value: '1', domain: '127.0.0.1', path: '/' }], origins: [] }),
  );
  const args = { url: site.url('/'), storageState, discoverOnly: true };

  const midway = await agent.fail('audit_site', args);
  expect(midway).toMatchObject({
    code: 'login_expired',
    status: 'stopped',
    pages: [{ title: 'Home' }, { title: 'A' }],
  });
  expect(await agent.fail('audit_site', args)).toMatchObject({ code: 'login_expired' });
  expect((await agent.call('get_report')).reports[0].reportId).toBe(midway.reportId);
});

test('what cannot be crawled is refused with the cause', async ({ agent, serve, home }) => {
  const site = await serve();
  const url = site.url('/');
  await site.close();
  expect(await agent.fail('audit_site', { url })).toMatchObject({ code: 'navigation_failed' });
  for (const args of [{}, { url, checks: ['nope'] }, { url, maxPages: 0 }, { url, reportId: 'latest' }])
    expect(await agent.fail('audit_site', args)).toMatchObject({ code: 'invalid_argument' });
  writeFileSync(join(home.peekHome, 'policy.json'), '{');
  expect(await agent.fail('audit_site', { url })).toMatchObject({ code: 'invalid_policy' });
  rmSync(join(home.peekHome, 'policy.json'));
});

test('a page that seems slow beside others is measured again on its own', async ({ agent, serve }) => {
  const [slow, quick] = [slowly(1_900, htmlPage('Slow')), slowly(0, htmlPage('Crowded'))];
  let visits = 0;
  const site = await serve({
    '/': htmlPage('Home', links('/crowded', '/slow')),
    '/crowded': (request, response) => (visits++ === 0 ? slow : quick)(request, response),
    '/slow': slow,
  });
  const { reportId } = await audit(agent, { url: site.url(), checks: ['ttfb'] });
  const errorsOf = async (path) =>
    (await agent.call('get_report', { reportId, page: site.url(path) })).findings.filter(
      ({ severity }) => severity === 'error',
    );
  expect(await errorsOf('/crowded')).toEqual([]);
  expect(await errorsOf('/slow')).toMatchObject([{ check: 'ttfb' }]);
});
