import { once } from 'node:events';
import { json } from '../fixtures/site';
import { expect, test } from './recorded-tab';

test('endless streams answer at once, are recorded as the page reads them, and close when it cancels', async ({
  record,
  serve,
}) => {
  const closed = [];
  const endless = (type) => (_request, response) => {
    closed.push(once(response, 'close'));
    response.writeHead(200, { 'content-type': type }).write('event: tick\ndata: one\n\n');
  };
  const site = await serve({
    '/': '<p>Hi',
    '/events': endless('text/event-stream'),
    '/log': endless('text/plain'),
  });
  const tab = await record(site.url());

  const read = await tab.page.evaluate(async () => {
    const texts = [];
    for (const path of ['/events', '/log']) {
      const reader = (await fetch(path)).body.pipeThrough(new TextDecoderStream()).getReader();
      texts.push((await reader.read()).value);
      await reader.cancel();
    }
    return texts;
  });

  expect(read).toEqual(['event: tick\ndata: one\n\n', 'event: tick\ndata: one\n\n']);
  await Promise.all(closed);
  expect((await tab.request('/events')).messages).toMatchObject([{ event: 'tick', data: 'one' }]);
});

test('a streaming upload reaches the network unread', async ({ record, serve }) => {
  // Chrome streams uploads only over HTTP/2, so a service worker stands in for the server.
  const site = await serve({
    '/': '<p>Hi',
    '/worker.js': (_request, response) =>
      response.writeHead(200, { 'content-type': 'text/javascript' }).end(`
        onactivate = () => clients.claim();
        onfetch = (event) => event.request.method === 'POST' && event.respondWith(event.request.text().then((text) => new Response(text)));`),
  });
  const tab = await record(site.url());

  const echoed = await tab.page.evaluate(async () => {
    navigator.serviceWorker.register('/worker.js');
    await new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
    const init = () => ({ method: 'POST', duplex: 'half', body: new Blob(['a', 'b']).stream() });
    const replies = [await fetch('/upload', init()), await fetch(new Request('/upload', init()))];
    return Promise.all(replies.map((reply) => reply.text()));
  });

  expect(echoed).toEqual(['ab', 'ab']);
});

test("the app's own wrappers get their arguments unchanged, under ours or over it, and outlive the recorder", async ({
  record,
  serve,
  browser,
}) => {
  const site = await serve({ '/': '<p>Hi', '/api': json({}) });
  const { page } = await record(site.url());
  const hooked = () => page.evaluate(() => Boolean(window[Symbol.for('peek.handle')]));
  await page.evaluate(() => {
    window.seen = [];
    window.wrappers = [
      [window, 'fetch'],
      [XMLHttpRequest.prototype, 'open'],
      [console, 'log'],
      [Element.prototype, 'attachShadow'],
      [CSSStyleSheet.prototype, 'insertRule'],
    ].map(([owner, key]) => {
      const inner = owner[key];
      owner[key] = function (...args) {
        seen.push(args);
        return inner.apply(this, args);
      };
      return { owner, key, wrapper: owner[key] };
    });
  });
  const passesUnchanged = () =>
    page.evaluate(async () => {
      seen.length = 0;
      const sent = [
        [new URL('/api', location), Object.freeze({ method: 'POST', body: 'x' })],
        ['get', '/api'],
      ];
      await fetch(...sent[0]);
      new XMLHttpRequest().open(...sent[1]);
      return (
        seen.length === 2 &&
        seen.every((args, n) => args.length === 2 && args.every((arg, at) => arg === sent[n][at]))
      );
    });
  expect(await passesUnchanged()).toBe(true);

  await browser.setSite(site.origin, { level: 0 });
  await expect.poll(hooked).toBe(false);
  expect(
    await page.evaluate(() =>
      wrappers.filter(({ owner, key, wrapper }) => owner[key] !== wrapper).map(({ key }) => key),
    ),
  ).toEqual([]);
  expect(await passesUnchanged()).toBe(true);

  await browser.setSite(site.origin, { level: 1 });
  await expect.poll(hooked).toBe(true);
  expect(await passesUnchanged()).toBe(true);
});

test('the recorder adds nothing to the DOM, not even for a moment', async ({ record, serve }) => {
  const site = await serve({
    '/': `<input type=password><div></div><script>
      changes = [];
      addEventListener('DOMContentLoaded', () => document.querySelector('div').append('x'));
      new MutationObserver((records) => changes.push(...records.flatMap((r) => r.attributeName ?? [...r.addedNodes].map((n) => n.nodeName))))
        .observe(document, { subtree: true, childList: true, attributes: true });</script>`,
  });
  const tab = await record(site.url());
  await tab.page.evaluate(() => document.querySelector('input').setAttribute('type', 'text'));
  await tab.html();
  expect(await tab.page.evaluate(() => changes)).toEqual(['#text', 'type']);
});

test('an invalid CSS rule still throws in the page, and costs the recording nothing', async ({
  record,
  serve,
}) => {
  const { page, ask } = await record((await serve({ '/': '<style></style>' })).url());
  await expect(page.evaluate(() => document.styleSheets[0].insertRule('::-moz-nothing {}'))).rejects.toThrow(
    'Failed to parse',
  );
  expect((await ask('get_session_summary')).gaps).toEqual([]);
});

test('hostile console arguments are logged in brief, and no getter runs', async ({ record, serve }) => {
  const tab = await record((await serve({ '/': '<p>Hi' })).url());

  const getterRan = await tab.page.evaluate(() => {
    let ran = false;
    const loud = new Proxy(
      { a: 1 },
      { ownKeys: (target) => console.log('trap', loud) ?? Reflect.ownKeys(target) },
    );
    const cycle = { name: 'loop' };
    cycle.self = cycle;
    console.log('proxy', loud);
    console.log('cycle', cycle);
    console.log('getter', {
      get bad() {
        ran = true;
        throw new Error('no');
      },
    });
    console.log('%cstyled %s', 'color: red', 'text');
    console.log(`huge ${'x'.repeat(50_000_000)}`);
    return ran;
  });

  expect(getterRan).toBe(false);
  expect((await tab.logs()).map(({ message }) => message.slice(0, 40)).reverse()).toEqual([
    'proxy {a: 1}',
    'cycle {name: "loop", self: [Circular]}',
    'getter {bad: [Getter]}',
    'styled text',
    `huge ${'x'.repeat(35)}`,
  ]);
});

test('a table rebuilt in a loop leaves a gap, and the click and the error after it are recorded', async ({
  record,
  serve,
}) => {
  const site = await serve({
    '/': '<button onclick="throw new Error(`late`)">Save</button><table hidden></table>',
  });
  const tab = await record(site.url());
  const buttonRef = async () => (await tab.timeline()).findLast(({ type }) => type === 'click').target.ref;
  await tab.page.click('button');
  const before = await buttonRef();

  await tab.page.evaluate(async () => {
    for (let round = 1; round <= 20; round++) {
      document.querySelector('table').innerHTML = `<tr>${`<td>${round}</td>`.repeat(9)}</tr>`.repeat(1_000);
      await Promise.resolve();
    }
  });
  await tab.page.click('button');

  const { gaps, problems } = await tab.ask('get_session_summary');
  expect(gaps).toContainEqual(expect.objectContaining({ missing: 'dom' }));
  expect(problems).toContainEqual(expect.objectContaining({ kind: 'error', count: 2 }));
  expect(await buttonRef()).toBe(before);
  expect(await tab.html({ selector: 'tr:last-child td:last-child' })).toContain('>20<');
});
