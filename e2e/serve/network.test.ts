import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocketServer } from 'ws';
import { audit } from '../audit/audit';
import { htmlPage, links } from '../audit/html-page';
import { serveSite } from '../fixtures/site';
import { test as base, expect } from '../fixtures/test';
import { startServer } from './start-server';

/** Two loopback servers with the same pages. Only `open` is allowed, and `closed` counts what reaches it. */
const test = base.extend({
  net: [
    async ({ home }, use) => {
      const [open, closed] = [
        await serveSite({ '/': '<p>Open</p>' }),
        await serveSite({ '/': '<p>Closed</p>' }),
      ];
      const reached = [];
      closed.server.on('connection', ({ remotePort }) => reached.push(remotePort));
      const server = await startServer(home, { allow: [`127.0.0.1:${open.port}`] });
      await use({ open, closed, reached, agent: await server.connect() });
      await Promise.all([server.stop(), open.close(), closed.close()]);
    },
    { scope: 'file' },
  ],
});

const redirect = (location) => (_request, response) => response.writeHead(302, { location }).end();
const typed = (type, body) => (_request, response) => response.setHeader('content-type', type).end(body);
const REFUSED = expect.stringContaining('refused by the network rule');

test('a host that is not allowed is refused, however it is spelt or led to', async ({ net }) => {
  const { open, closed, reached, agent } = net;
  open.routes['/away'] = redirect(closed.url());
  const hosts = ['127.0.0.1', 'app.localhost', '0x7f.1', '[::ffff:127.0.0.1]'];
  for (const url of [...hosts.map((host) => `http://${host}:${closed.port}/`), open.url('/away')])
    expect(await agent.fail('open_session', { url })).toMatchObject({
      summary: REFUSED,
      next: expect.stringContaining('--allow-host'),
    });
  expect((await agent.call('get_dom_snapshot', { url: open.url() })).content).toContain('Open');
  expect(reached).toEqual([]);
});

test('the rule holds for all that a page can start', async ({ net }) => {
  const { open, closed, reached, agent } = net;
  const sockets = new WebSocketServer({ server: open.server });
  onTestFinished(() => sockets.close());
  const stun = createSocket('udp4').on('message', () => reached.push('udp'));
  await once(stun.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => stun.close());
  const ask = `fetch(new URL(location).searchParams.get('to'), { mode: 'no-cors' }).then(() => true, () => false)`;
  Object.assign(open.routes, {
    '/target': typed('image/svg+xml', '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>'),
    '/worker.js': typed('text/javascript', `${ask}.then(postMessage)`),
    '/service.js': typed(
      'text/javascript',
      `onmessage = ({ source }) => ${ask}.then((ok) => source.postMessage(ok))`,
    ),
    '/busy': `<link rel="preconnect" href="${closed.origin}"><iframe src="${closed.url()}"></iframe><script>
      const loads = (thing) => new Promise((done) => {
        thing.onload = thing.onopen = () => done(true);
        thing.onerror = () => done(false);
      });
      const told = (thing) => new Promise((done) => { thing.onmessage = ({ data }) => done(data); });
      async function tryAll(to) {
        await navigator.serviceWorker.register('/service.js?to=' + to, { scope: '/' + new URL(to).port + '/' })
          .then(({ installing }) => installing.postMessage(''));
        return {
          serviceWorker: await told(navigator.serviceWorker),
          fetch: await fetch(to, { mode: 'no-cors' }).then(() => true, () => false),
          image: await loads(Object.assign(new Image(), { src: to })),
          socket: await loads(new WebSocket(to.replace('http', 'ws'))),
          worker: await told(new Worker('/worker.js?to=' + to)),
        };
      }
      async function call() {
        const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${stun.address().port}' }] });
        peer.createDataChannel('');
        await peer.setLocalDescription();
        await new Promise((done) => { peer.onicecandidate = ({ candidate }) => candidate || done(); });
      }
    </script>`,
  });
  const { sessionId } = await agent.call('open_session', { url: open.url('/busy'), actReason: 'testing' });
  const run = async (value) =>
    (await agent.call('execute_action', { sessionId, actions: [{ type: 'evaluate', value }] })).results[0];
  const all = (ok) => ({ serviceWorker: ok, fetch: ok, image: ok, socket: ok, worker: ok });

  expect((await run(`tryAll('${open.url('/target')}')`)).value).toEqual(all(true));
  expect((await run(`tryAll('${closed.url('/target')}')`)).value).toEqual(all(false));
  await run('call()');
  await run(`void open('${closed.url()}')`);
  const { requests } = await agent.call('get_session_network_errors', {
    sessionId,
    query: closed.url('/target'),
  });
  expect(requests[0].failure).toEqual(REFUSED);
  expect(reached).toEqual([]);
});

test('it holds for what peek itself fetches: links, robots.txt and sitemaps', async ({ net }) => {
  const { open, closed, reached, agent } = net;
  Object.assign(open.routes, {
    '/links': htmlPage('Links', links(closed.url(), '/gone')),
    '/robots.txt': redirect(closed.url('/robots.txt')),
    '/sitemap.xml': redirect(closed.url('/sitemap.xml')),
  });
  const url = open.url('/links');
  const { findings, skipped } = await agent.call('run_checks', {
    url,
    checks: ['links', 'external-links', 'lighthouse'],
  });
  expect(JSON.stringify(findings)).toContain('/gone');
  expect(skipped.map(({ reason }) => reason)).toEqual(
    expect.arrayContaining([REFUSED, expect.stringContaining('Lighthouse starts a browser of its own')]),
  );
  await audit(agent, { url, discoverOnly: true });
  expect(open.requests).toEqual(expect.arrayContaining(['GET /robots.txt', 'GET /sitemap.xml']));
  expect(reached).toEqual([]);
});
