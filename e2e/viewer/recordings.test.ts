import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { openDb } from '@peek/store/db';
import { ingest } from '@peek/store/ingest';
import { generateSession } from '../bench/generate-session';
import { adds, domEntry, element, loadEntry, mutation, ORIGIN, snapshot, text } from '../fixtures/recorded';
import { expect } from '../fixtures/test';
import { startViewer } from './start-viewer';
import { test } from './viewer-test';

const START = Date.now() - 2 * 3_600_000;
const REFERENCE = process.env.PEEK_REFERENCE_DATA;

function store(home, id, batches) {
  const db = openDb({ path: join(home.peekHome, 'sessions.db') });
  let seq = 0;
  db.transaction(() => {
    for (const entries of batches)
      ingest(db, { session: { id, source: 'import', origin: ORIGIN }, seq: ++seq, entries });
  })();
  db.close();
}

const asset = (path, type, contentType, content) => ({
  kind: 'asset',
  ts: START,
  url: ORIGIN + path,
  type,
  contentType,
  base64: Buffer.from(content).toString('base64'),
});
const incremental = (timestamp, data) => ({ type: 3, timestamp, data });
const svg = (inner) => `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20">${inner}</svg>`;

function statusOf(url, headers = {}) {
  return new Promise((resolve) => get(url, { headers }, (response) => resolve(response.resume().statusCode)));
}

test('answers only with its token, at its own address', async ({ viewer }) => {
  const { origin, port, pathname, search } = new URL(viewer.url);
  const sessions = `${origin}${pathname}sessions`;
  const args = `args=${JSON.stringify({ query: '', withErrors: false, limit: 1 })}`;
  expect(origin).toBe(`http://127.0.0.1:${port}`);
  expect(await statusOf(viewer.url)).toBe(200);
  expect(await statusOf(`${sessions}${search}&${args}`)).toBe(200);
  expect(await statusOf(`${sessions}${search}&args={`)).toBe(400);
  expect(await statusOf(`${sessions}?${args}`)).toBe(401);
  expect(await statusOf(origin + pathname)).toBe(401);
  expect(await statusOf(viewer.url.replace(/.$/, '!'))).toBe(401);
  expect(await statusOf(viewer.url, { host: `other.test:${port}` })).toBe(403);
});

test('a hostile recording stays text, runs nothing and reaches nobody', async ({
  home,
  viewer,
  open,
  serve,
  peek,
}) => {
  const outside = await serve();
  let connections = 0;
  outside.server.on('connection', () => connections++);
  const [url, run] = [outside.url('/leak'), `top.ran=1;fetch('${outside.url('/ran')}')`];
  const markup = `</script><img src=x onerror="top.ran=1"> $& <!--`;
  const row = { ts: START + 500, load: 'a' };
  store(home, 'hostile', [
    [
      loadEntry(START, 'a', { url: `javascript:${run}` }),
      { kind: 'title', ...row, title: markup },
      asset('/a.svg', 'image', 'image/svg+xml', svg(`<script>${run}</script><image href="${url}"/>`)),
      asset('/b.png', 'image', 'text/html', `<script>${run}</script>`),
      asset('/a.css', 'stylesheet', 'text/css', `@import "a.css";@import "${url}";p{background:url(${url})}`),
      domEntry([
        ...snapshot(
          START,
          element(
            10,
            'p',
            { style: `cursor:url(${url}),auto;mask:image-set("${url}" 1x)` },
            text(11, markup),
          ),
          element(12, 'img', { src: `${url}.png`, srcset: `${url} 2x`, onerror: run }),
          element(13, 'a', { href: `javascript:${run}`, ping: url }, text(14, 'A link')),
          element(15, 'meta', { 'http-equiv': 'refresh', content: `0;url=${url}` }),
          element(16, 'link', { rel: 'preconnect', href: url }),
          element(17, 'link', { rel: 'stylesheet preconnect', href: url }),
          element(18, 'link', { rel: 'stylesheet', href: `${ORIGIN}/a.css` }),
          element(19, 'iframe', { src: url, srcdoc: `<link rel=preconnect href=${url}>` }),
          element(20, 'script', { src: url }, text(21, run)),
          element(22, 'img', { id: 'svg', src: `${ORIGIN}/a.svg` }),
          element(23, 'img', { id: 'html', src: `${ORIGIN}/b.png` }),
          element(24, 'object', { data: url }),
          element(25, 'base', { href: url }),
          element(26, 'canvas', { width: '200', height: '80' }),
        ),
        mutation(START + 100, { adds: adds(3, element(30, 'details', { open: '', ontoggle: run })) }),
        incremental(START + 200, {
          source: 9,
          id: 26,
          type: 0,
          property: 'drawImage',
          args: [{ rr_type: 'WebSocket', args: [url.replace('http', 'ws')] }],
        }),
      ]),
      { kind: 'action', ...row, type: 'click', target: { node: 13, tag: 'a', name: markup } },
      { kind: 'marker', ...row, note: markup },
      { kind: 'console', ...row, level: 'error', source: 'console', message: markup },
      {
        kind: 'request',
        ...row,
        seenBy: 'page',
        key: '1',
        method: 'GET',
        url: `${ORIGIN}/${markup}`,
        type: 'fetch',
        status: 500,
        responseHeaders: { note: markup },
        responseBody: { text: markup },
      },
    ],
  ]);
  const file = join(home.dir, 'hostile.html');
  await peek(['sessions', 'export', 'hostile', '--format', 'html', '--out', file]);

  for (const address of [viewer.link({ session: 'hostile' }), pathToFileURL(file).href]) {
    const { page, replay, problems, details, drawn, errors } = await open(address);
    await drawn();
    expect(await page.getByRole('heading', { level: 1 }).textContent()).toBe(markup);
    for (const name of ['marker', 'error </script>', 'GET']) {
      await problems.getByRole('button', { name }).click();
      await expect.poll(() => details.locator('h2').textContent()).toContain(markup);
    }
    expect(await details.locator('pre').textContent()).toBe(markup);
    await drawn();
    expect(await replay.locator('p').textContent()).toBe(markup);
    await replay.locator('details').waitFor({ state: 'attached' });
    await replay.locator('a').evaluate((link) => link.click());
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.locator('.lacks summary').textContent()).toMatch(/1 image.*1 canvas/);
    expect(await replay.locator('canvas').evaluate((box) => [box.offsetWidth, box.offsetHeight])).toEqual([
      200, 80,
    ]);

    // Opened by itself, a stored file has no origin, or is a download.
    expect(
      await replay.locator('#svg').evaluate(({ src, naturalWidth }) => [src.slice(0, 5), naturalWidth]),
    ).toEqual(['data:', 30]);
    const [tab, stored] = [await page.context().newPage(), await replay.locator('#html').getAttribute('src')];
    if (address.startsWith('http')) await expect(tab.goto(stored)).rejects.toThrow(/Download|ABORTED/);
    await tab.close();
    expect([await page.evaluate(() => globalThis.ran), errors]).toEqual([undefined, []]);
  }
  expect(connections).toBe(0);
});

test('replays stored files, hover, frames and scrolling, skips idle time, and names a gap', async ({
  home,
  viewer,
  open,
}) => {
  const inSvg = (node) => ({ ...node, isSVG: true });
  const click = (ts) => ({ kind: 'action', ts, load: 'a', type: 'click' });
  store(home, 'rich', [
    [
      loadEntry(START),
      loadEntry(START, 'b', { top: false }),
      { kind: 'frame', ts: START, load: 'a', node: 14, child: 'b' },
      asset('/css/a.css', 'stylesheet', 'text/css', '@import "b.css";body{height:3000px}'),
      asset('/css/b.css', 'stylesheet', 'text/css', 'p:hover{color:rgb(1,2,3)}'),
      asset('/big.svg', 'image', 'image/svg+xml', svg('<rect id="r" width="30" height="20"/>')),
      domEntry([
        ...snapshot(
          START,
          element(10, 'link', { rel: 'stylesheet', href: `${ORIGIN}/css/a.css`, integrity: 'sha256-AAAA' }),
          element(11, 'p', {}, text(12, 'First')),
          element(13, 'img', {
            src: `${ORIGIN}/small.svg`,
            srcset: `${ORIGIN}/small.svg 1x, ${ORIGIN}/big.svg 2x`,
          }),
          element(14, 'iframe'),
          inSvg(element(15, 'svg', {}, inSvg(element(16, 'use', { href: `${ORIGIN}/big.svg#r` })))),
        ),
        incremental(START + 100, { source: 1, positions: [{ x: 20, y: 20, id: 11, timeOffset: 0 }] }),
        incremental(START + 200, { source: 3, id: 1, x: 0, y: 40 }),
        mutation(START + 1_800_000, { texts: [{ id: 12, value: 'Half an hour later' }] }),
      ]),
      domEntry(snapshot(START, element(10, 'h2', {}, text(11, 'In a frame'))), 'b'),
      click(START + 100),
      click(START + 1_800_000),
      { kind: 'gap', ts: START + 60_000, to: START + 120_000, missing: 'dom', reason: 'the page ran away' },
    ],
  ]);
  const { page, replay, problems, slider, drawn } = await open(viewer.link({ session: 'rich', t: '1' }));
  await drawn();
  expect(await replay.locator('p').evaluate((p) => [getComputedStyle(p).color, scrollY])).toEqual([
    'rgb(1, 2, 3)',
    40,
  ]);
  expect(await replay.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
  await expect.poll(() => replay.locator('use').evaluate((use) => use.getBBox().width)).toBe(30);
  expect(await replay.frameLocator('iframe').locator('h2').textContent()).toBe('In a frame');
  expect(await page.locator('.lacks').count()).toBe(0);

  await slider.press('Space');
  await replay.getByText('Half an hour later').waitFor();
  await problems.getByRole('button', { name: 'gap' }).click();
  await page.getByText('The page was not recorded here: the page ran away').waitFor();
  await replay.getByText('First').waitFor({ state: 'attached' });
});

test('an hour-long session loads only what is near the playhead', async ({ home, open }) => {
  const events = 180_000;
  store(home, 'hour', generateSession(events, START));
  const viewer = await startViewer(home, ['hou']);
  try {
    expect([viewer.sessionId, new URL(viewer.url).hash]).toEqual(['hour', '#session=hour']);
    const { page, replay, pane, slider, requests, drawn } = await open(`${viewer.url}&t=3000`);
    const shownTime = async () => Number(await replay.locator('#clock').textContent()) - START;
    await expect.poll(shownTime).toBe(3_000_000);
    await expect.poll(() => pane.locator('.now .at').textContent()).toBe('49:59.0');
    await slider.press('Home');
    await drawn();
    await expect.poll(shownTime).toBe(0);
    await expect.poll(() => pane.locator('.at').first().textContent()).toBe('0:00.0');

    const answers = await Promise.all(
      requests.slice(1).map(async (url) => [url, await (await fetch(url)).json()]),
    );
    const countOf = (call) =>
      answers.flatMap(([url, list]) => (url.pathname.endsWith(call) ? list : [])).length;
    expect(countOf('events')).toBeGreaterThan(0);
    expect(countOf('events')).toBeLessThan(events / 20);
    expect(countOf('lines')).toBeLessThanOrEqual(300);
    expect(await page.locator('.mark').count()).toBeLessThan(1_000);
  } finally {
    viewer.stop();
  }
});

test.skipIf(!REFERENCE)(
  'public recordings replay with no outside request',
  async ({ peek, viewer, open, agent }) => {
    for (const { file, replayToEnd } of JSON.parse(
      readFileSync(join(REFERENCE, 'rrweb', 'index.json'), 'utf8'),
    )) {
      const { id } = JSON.parse(
        (await peek(['sessions', 'import', join(REFERENCE, 'rrweb', file), '--json'])).stdout,
      );
      const { page, replay, slider, drawn, requests, errors } = await open(viewer.link({ session: id }));
      await drawn();
      await slider.press('End');
      await drawn();
      expect(await replay.locator('*').count(), file).toBeGreaterThan(replayToEnd.elements * 0.9);
      expect([errors, requests.filter(({ origin }) => origin !== new URL(viewer.url).origin)]).toEqual([
        [],
        [],
      ]);

      const { images, lacks = [] } = await agent.call('take_screenshot', { sessionId: id });
      expect(images).toHaveLength(1);
      if (replayToEnd.blockedOutside === 0) continue;
      expect(lacks.length).toBeGreaterThan(0);
      expect(await page.locator('.lacks summary').textContent()).toMatch(/^Not recorded: \d+ images/);
    }
  },
);
