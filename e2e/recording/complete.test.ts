import { WebSocketServer } from 'ws';
import { json } from '../fixtures/site';
import { expect, test } from './recorded-tab';

test("errors come with their own stacks, from the page's first script on", async ({ record, serve }) => {
  const site = await serve({
    '/': `<script>function first() { throw new Error('at once') }; first()</script>
      <script>
        function make() { return new TypeError('logged') }
        function complain() { console.error('plain') }
        (async function reject() { throw new Error('ignored') })();
        console.error(make());
        complain();
        fetch('/dropped');
      </script>`,
    '/dropped': (request) => request.socket.destroy(),
  });
  const tab = await record(site.url());

  const errors = async () =>
    Object.fromEntries(
      (await tab.logs()).map(({ message, source, frames }) => [
        message,
        `${source} in ${frames?.[0]?.function}`,
      ]),
    );
  await expect.poll(errors).toMatchObject({
    'Error: at once': 'uncaught in first',
    'Error: ignored': 'rejection in reject',
    'TypeError: logged': 'console in make',
    plain: 'console in complain',
    'TypeError: Failed to fetch': expect.stringContaining('rejection'),
  });
});

test('the 1,001st console line is kept, and a flood is a gap that crowds out no error', async ({
  record,
  serve,
}) => {
  const tab = await record((await serve({ '/': '<p>Hi' })).url());
  await tab.page.evaluate(() => {
    for (let line = 1; line <= 8_000; line++) console.debug(`line ${line}.`);
    console.error('after the flood');
  });

  expect(await tab.logs('line 1001.')).toHaveLength(1);
  expect(await tab.logs('after the flood')).toHaveLength(1);
  expect((await tab.ask('get_session_summary')).gaps).toContainEqual(
    expect.objectContaining({ missing: 'console' }),
  );
});

test('requests are recorded once each, however they end', async ({ record, serve }) => {
  const api = await serve({
    '/stock': (_request, response) =>
      response.writeHead(503, { 'access-control-allow-origin': '*' }).end('Sold out'),
  });
  const site = await serve({
    '/': '<p>Hi',
    '/dropped': (request) => request.socket.destroy(),
    '/order': (_request, response) => response.writeHead(303, { location: '/thanks' }).end(),
    '/thanks': json({ order: 7 }),
    '/graphql': json({ data: null, errors: [{ message: 'No such cart' }] }),
    '/big': json({ filler: 'x'.repeat(500_000) }),
  });
  const tab = await record(site.url());

  const bigLength = await tab.page.evaluate(async (stock) => {
    await fetch('/dropped', { method: 'DELETE' }).catch(() => {});
    await fetch(stock);
    await fetch(new Request('/order', { method: 'POST', body: 'item=kettle' }));
    const xhr = Object.assign(new XMLHttpRequest(), { responseType: 'json' });
    xhr.open('POST', '/graphql');
    xhr.send('{"query":"{cart}"}');
    await new Promise((resolve) => xhr.addEventListener('loadend', resolve));
    return (await (await fetch('/big')).json()).filler.length;
  }, api.url('/stock'));

  expect(bigLength).toBe(500_000);
  const request = (query) => expect.poll(() => tab.request(query));
  await request('/dropped').toMatchObject({
    method: 'DELETE',
    url: site.url('/dropped'),
    failure: expect.any(String),
  });
  await request('/stock').toMatchObject({ url: api.url('/stock'), status: 503, responseBody: 'Sold out' });
  await request('/order').toMatchObject({ method: 'POST', status: 303, requestBody: 'item=kettle' });
  await request('/thanks').toMatchObject({ method: 'GET', status: 200 });
  await request('/graphql').toMatchObject({
    type: 'xhr',
    status: 200,
    failure: 'GraphQL error: No such cart',
  });
  await request('/big').toMatchObject({ responseBodyNote: expect.stringContaining('Only its start') });
  for (const path of ['/dropped', '/stock', '/order', '/graphql'])
    expect(await tab.requests(path)).toHaveLength(1);
});

test('WebSocket and EventSource messages are recorded', async ({ record, serve }) => {
  const site = await serve({
    '/': '<p>Hi',
    '/feed': (_request, response) =>
      response
        .writeHead(200, { 'content-type': 'text/event-stream' })
        .write('data: hello\n\nevent: price\ndata: 12\n\n'),
  });
  new WebSocketServer({ server: site.server }).on('connection', (socket) =>
    socket.on('message', () => {
      socket.send('pong');
      socket.close();
    }),
  );
  const tab = await record(site.url());

  await tab.page.evaluate(async () => {
    const socket = new WebSocket('/socket');
    socket.onopen = () => socket.send('ping');
    await new Promise((resolve) => socket.addEventListener('close', resolve));
    await new Promise((resolve) => new EventSource('/feed').addEventListener('price', resolve));
  });

  expect((await tab.request('/socket')).messages).toMatchObject([
    { direction: 'sent', data: 'ping' },
    { direction: 'received', data: 'pong' },
  ]);
  expect((await tab.request('/feed')).messages).toMatchObject([
    { data: 'hello' },
    { event: 'price', data: '12' },
  ]);
});

test("the last click before a navigation, and before the tab's closing, is kept", async ({
  record,
  serve,
}) => {
  const site = await serve({
    '/': `<button onclick="history.pushState(0, '', '/cart')">Cart</button><a href="/next">Next</a>`,
    '/next': '<button>Bye</button>',
  });
  const tab = await record(site.url());
  await tab.page.click('text=Cart');
  await tab.page.click('text=Next');
  await tab.page.click('text=Bye');
  await tab.page.close();

  await expect.poll(tab.actions).toEqual(['click Cart', 'click Next', 'click Bye']);
  expect((await tab.timeline()).filter(({ url }) => url)).toMatchObject([
    { kind: 'load', url: site.url() },
    { kind: 'route', how: 'push', url: site.url('/cart') },
    { kind: 'load', url: site.url('/next') },
  ]);
});

test('a page that comes back from the page cache is recorded as a new load', async ({
  serve,
  browser,
  agent,
}) => {
  const site = await serve({
    '/': `<a href="/away">Away</a><script>
      onpageshow = ({ persisted }) => persisted && document.querySelector('a').replaceWith('Back again')</script>`,
    '/away': '<script>onload = () => setTimeout(() => history.back())</script>',
  });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  await page.click('a', { noWaitAfter: true });

  const loads = async () =>
    (await agent.call('get_session_summary', { sessionId })).timeline.filter(({ kind }) => kind === 'load');
  await expect.poll(loads).toMatchObject([{ how: 'navigate' }, { how: 'navigate' }, { how: 'restore' }]);
  expect((await agent.call('get_dom_snapshot', { sessionId, format: 'text' })).content).toBe('Back again');
});

test('each kind of action is recorded as what the person did', async ({ record, serve }) => {
  const { page, actions } = await record((await serve()).url('/recording/controls.html'));

  await page.getByLabel('Task', { exact: true }).pressSequentially('Buy milk');
  await page.keyboard.press('Enter');
  await page.getByLabel('Notes').pressSequentially('Be quick');
  await page.keyboard.press('Control+k');
  await page.getByLabel('Size').selectOption('m');
  await page.click('text=Gift wrap');
  await page.keyboard.press('Space');
  await page.click('text=Dark mode');
  await page
    .getByLabel('Receipt')
    .setInputFiles({ name: 'bill.txt', mimeType: 'text/plain', buffer: Buffer.from('1') });
  await page.dblclick('#more b');
  await page.keyboard.press('Enter');
  await page.click('text=Proxy');
  await page.hover('li');
  await page.click('text=Remove');
  await page.hover('text=Account');
  await page.click('text=Sign off');
  await page.click('text=Vanish');
  await page.dragAndDrop('#card', '#lane');
  await page.dragAndDrop('#handle', '#lane');
  await page.getByLabel('Colour').selectOption('blue');
  await page.frameLocator('iframe').getByText('Framed').click();
  await page.hover('#pane');
  await page.mouse.wheel(0, 50);
  await page.waitForFunction(() => pane.scrollTop === 50);

  await expect
    .poll(actions)
    .toEqual([
      'fill Task = Buy milk',
      'press Task = Enter',
      'submit New task',
      'fill Notes = Be quick',
      'press Notes = Control+k',
      'select Size = m',
      'check Gift wrap',
      'uncheck Gift wrap',
      'check Dark mode',
      'upload Receipt = bill.txt',
      'click More',
      'click More',
      'dblclick More',
      'press More = Enter',
      'click Proxy',
      'hover listitem',
      'click Remove',
      'hover Account',
      'click Sign off',
      'click Vanish',
      'drag Card onto Lane',
      'drag Handle onto Lane',
      'select Colour = blue',
      'click Framed',
      'scroll Long = 0,50',
    ]);
});

test('a button that does nothing is a dead click, and plain text, a field or a working button is not', async ({
  record,
  serve,
}) => {
  const site = await serve({
    '/': `<style>* { margin: 20px }</style><p>Some text</p><input><button onclick="this.append('!')">Works</button>
      <button onclick="fetch('/')">Sends</button><button>Broken</button>`,
  });
  const { page, ask } = await record(site.url());
  await page.click('p', { clickCount: 3 });
  await page.click('input');
  await page.click('text=Works', { clickCount: 3 });
  await page.click('text=Sends');
  await page.click('text=Broken', { clickCount: 4 });

  const frustrations = async () =>
    (await ask('get_session_summary')).problems.filter(({ kind }) => kind.endsWith('-click'));
  await expect
    .poll(async () => (await frustrations()).map(({ kind }) => kind).sort())
    .toEqual(['dead-click', 'rage-click']);
  for (const { message } of await frustrations()) expect(message).toContain('Broken');
});

test('a slow click has its phases and the script to blame', async ({ record, serve }) => {
  const site = await serve({
    '/': '<button>Sort</button><script src="/app.js"></script>',
    '/app.js': (_request, response) =>
      response.end(`document.querySelector('button').addEventListener('click', function sortRows() {
        for (const end = performance.now() + 300; performance.now() < end; );
        this.textContent = 'Sorted';
      })`),
  });
  const { page, ask } = await record(site.url());
  await page.click('button');

  await expect
    .poll(async () => (await ask('get_performance')).interactions?.[0])
    .toMatchObject({ target: { name: 'Sort' }, script: { function: 'sortRows' } });
  const { interactions, vitals } = await ask('get_performance');
  expect(interactions[0].processingMs).toBeGreaterThan(290);
  expect(JSON.stringify(vitals)).toMatch(/"fcp"/);
});
