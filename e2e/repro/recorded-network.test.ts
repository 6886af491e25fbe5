import { WebSocketServer } from 'ws';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';
import { page } from './cases';

const shown = (wanted) => `const show = (text) => document.querySelector('p').append(text);
  function go() { if (document.querySelector('p').textContent === '${wanted}') null.asRecorded; }`;
const app = (wanted, script, html = '') =>
  page(`${shown(wanted)} ${script}`, `<button onclick="ask()">Ask</button><p></p>${html}`);
const events = (_request, response) =>
  response
    .writeHead(200, { 'content-type': 'text/event-stream' })
    .write('data: one\n\nevent: stock\ndata: two\n\n');

const APPS = {
  'replies that overtake each other': {
    wanted: 'quickslow',
    script:
      "function ask() { for (const path of ['/slow', '/quick']) fetch(path).then((reply) => reply.json()).then(show); }",
    routes: {
      '/quick': json('quick'),
      '/slow': (request, response) => setTimeout(() => json('slow')(request, response), 400),
    },
  },
  'the messages of a socket, with an answer to an id that the page made up': {
    wanted: 'hellopaid',
    script: `const id = crypto.randomUUID(); const socket = new WebSocket('ws://' + location.host + '/feed');
      socket.onmessage = ({ data }) => { const { to = id, text } = JSON.parse(data); if (to === id) show(text); };
      function ask() { socket.send(JSON.stringify({ from: id })); }`,
    first: 'hello',
  },
  'an event stream': {
    wanted: 'onetwo',
    script: `function ask() { const source = new EventSource('/events');
      for (const type of ['message', 'stock']) source.addEventListener(type, ({ data }) => show(data)); }`,
    routes: { '/events': events },
  },
  'a stream that is read through fetch': {
    wanted: '2 events',
    script: `async function ask() { const { value } = await (await fetch('/events')).body.getReader().read();
      show(new TextDecoder().decode(value).match(/data:/g).length + ' events'); }`,
    routes: { '/events': events },
  },
  'a form post that redirects': {
    wanted: '?saved',
    script: 'show(location.search); function ask() { document.forms[0].submit(); }',
    html: '<form method="post" action="/save"></form>',
    routes: { '/save': (_request, response) => response.writeHead(303, { location: '/?saved' }).end() },
  },
};

test.for(Object.keys(APPS))('the recorded network repeats %s', async (name, { agent, browser, serve }) => {
  const { wanted, script, html, routes, first = '' } = APPS[name];
  const site = await serve({ '/': app(wanted, script, html), ...routes });
  const sockets = new WebSocketServer({ server: site.server }).on('connection', (socket) => {
    site.requests.push('socket');
    socket.send('{"text":"hello"}');
    socket.on('message', (data) => socket.send(JSON.stringify({ to: JSON.parse(data).from, text: 'paid' })));
  });
  const tab = await browser.open(site.url());
  const sessionId = await browser.sessionOf(tab);
  await expect.poll(() => tab.locator('p').textContent()).toBe(first);
  await tab.getByText('Ask').click();
  await tab.getByText(wanted).waitFor();
  await Promise.all([tab.waitForEvent('pageerror'), tab.getByText('Go').click()]);

  site.requests.length = 0;
  const run = { sessionId, network: 'recorded', from: 1, maxChars: 20_000 };
  for (const tool of ['rerun_session', 'generate_playwright_repro']) {
    const reply = await agent.call(tool, run);
    expect(reply, reply.summary).toMatchObject({ verdict: 'reproduced', writes: [] });
  }
  expect(site.requests.filter((request) => !/^GET \/(\?saved|favicon.ico)?$/.test(request))).toEqual([]);
  await tab.close();
  sockets.close();
});
