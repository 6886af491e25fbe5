import { expect, test } from '../fixtures/test';

const IMPORTS = 12;

/** Each sheet imports the next, and only the last one hides the draft. */
function sheets() {
  const css = (text) => (_request, response) => response.setHeader('content-type', 'text/css').end(text);
  return Object.fromEntries(
    Array.from({ length: IMPORTS + 1 }, (_unused, n) => [
      `/${n}.css`,
      css(n < IMPORTS ? `@import "/${n + 1}.css";` : '.draft { display: none }'),
    ]),
  );
}

/** The texts that show in a replay of that page. */
async function replayedTexts(agent, url) {
  const { sessionId } = await agent.call('open_session', { url });
  const { content } = await agent.call('get_dom_snapshot', { sessionId, ts: Date.now() });
  return [...content.matchAll(/"(.*)"/g)].map(([, text]) => text).join('');
}

test('a replay is read only once its stylesheets have loaded', async ({ agent, serve }) => {
  const site = await serve({
    '/': '<!doctype html><link rel="stylesheet" href="/0.css"><p>Sent</p><p class="draft">Draft</p>',
    ...sheets(),
  });
  expect(await replayedTexts(agent, site.url('/'))).toBe('Sent');
});

test('replays of one origin in a row each have their own URL and assets', async ({ agent, serve }) => {
  const folder = (name) => ({
    [`/${name}/`]:
      '<!doctype html><link rel="stylesheet" href="page.css"><p id="a">A</p><p id="b">B</p><p id="c">C</p>',
    [`/${name}/page.css`]: (_request, response) =>
      response.setHeader('content-type', 'text/css').end(`#${name}, :target { display: none }`),
  });
  const site = await serve({ ...folder('a'), ...folder('b') });
  const texts = [];
  for (const path of ['/a/#c', '/b/', '/b/#c', '/b/#a'])
    texts.push(await replayedTexts(agent, site.url(path)));
  expect(texts).toEqual(['B', 'AC', 'A', 'C']);
});
