import { fileURLToPath } from 'node:url';
import { findChromium } from '@peek/headless/find-chromium';
import { onTestFinished } from 'vitest';
import { audit } from '../audit/audit';
import { htmlPage, links } from '../audit/html-page';
import { expect, test } from '../fixtures/test';
import { processes, processesUnder } from './processes';
import { startProcess, startServer } from './start-server';

const PLAYWRIGHT = fileURLToPath(new URL('../node_modules/playwright-core/cli.js', import.meta.url));

/** A real `playwright run-server`. */
async function runServer(home) {
  const args = [PLAYWRIGHT, 'run-server', '--host', '127.0.0.1', '--port', '0', '--unsafe'];
  const { pid, url, stop } = await startProcess(
    args,
    { env: { ...home.env, TMPDIR: home.dir } },
    /(ws:\S+)\n/,
  );
  const kill = async () => {
    const browser = processesUnder(pid).map((each) => each.pid);
    await stop('SIGKILL');
    // Its browser follows by itself, and writes to the home until it has.
    await expect.poll(() => processes().filter((each) => browser.includes(each.pid))).toEqual([]);
  };
  onTestFinished(kill);
  return {
    url,
    kill,
    renderers: () => processesUnder(pid).filter(({ args }) => args.includes('--type=renderer')),
  };
}

test.skipIf(process.platform === 'win32')(
  'a crawl spreads over two Playwright servers, and survives losing one',
  async ({ home, serve }) => {
    const browsers = await Promise.all([runServer(home), runServer(home)]);
    const paths = ['/a', '/b', '/c', '/d', '/e', '/f'];
    const held = [];
    let holding = true;
    const page = (request, response) => {
      const answer = () =>
        response.setHeader('content-type', 'text/html').end(htmlPage(request.url, '<p>Text</p>'));
      holding ? held.push(answer) : answer();
    };
    const site = await serve({
      '/': htmlPage('Home', links(...paths)),
      ...Object.fromEntries(paths.map((path) => [path, page])),
    });
    const server = await startServer(home, {
      allow: ['127.0.0.1'],
      env: {
        PEEK_BROWSER_ENDPOINT: browsers.map(({ url }) => url).join(', '),
        PEEK_CHROMIUM: await findChromium(),
        PEEK_CRAWL_CONCURRENCY: '4',
      },
    });
    onTestFinished(() => server.stop());
    const agent = await server.connect();

    const crawl = audit(agent, { url: site.url(), checks: ['seo'] });
    await expect.poll(() => held).toHaveLength(4);
    for (const { renderers } of browsers) expect(renderers().length).toBeGreaterThanOrEqual(2);
    await browsers[0].kill();
    holding = false;
    for (const answer of held) answer();

    const { status, pages } = await crawl;
    expect(status).toBe('done');
    expect(pages.map(({ url, status, failure }) => [new URL(url).pathname, status, failure]).sort()).toEqual(
      ['/', ...paths].map((path) => [path, 200, undefined]),
    );
    // The two pages that the lost browser held were asked for again.
    expect(site.requests.filter((request) => paths.includes(request.slice(4)))).toHaveLength(
      paths.length + 2,
    );

    // A remote browser's pages pass the guard too, and no allowance leads to the browser's own controls.
    const controls = browsers[1].url.replace('ws:', 'http:');
    expect((await agent.fail('open_session', { url: controls })).summary).toContain('network rule');
    site.routes['/call'] = '<body><script>document.write(typeof RTCPeerConnection)</script>';
    expect((await agent.call('get_dom_snapshot', { url: site.url('/call'), format: 'text' })).content).toBe(
      'undefined',
    );
  },
);
