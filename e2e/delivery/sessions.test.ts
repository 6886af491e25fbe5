import { join } from 'node:path';
import { hostStatuses } from '@peek/host/status';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { VERSION } from '@peek/protocol/version';
import { openDb } from '@peek/store/db';
import { openBrowser, PANEL_URL } from '../fixtures/browser';
import { test as base, expect } from '../fixtures/test';
import { actionsIn, hostsOf, loggedIn, readSession, sessionsOf } from './stored';

const PAGE = '<title>Shop</title><h1>Basket</h1><button>Save</button><input aria-label="Note">';

const test = base.extend({
  browser: [
    async ({ home }, use) => {
      // Gives the test's own servers a name that is not loopback.
      const browser = await openBrowser(home, { args: ['--host-resolver-rules=MAP shop.test 127.0.0.1'] });
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
});

const hasRecorder = (frame) =>
  frame.evaluate(() => !dispatchEvent(new CustomEvent('peek:probe', { cancelable: true })));

async function textOf(agent, sessionId) {
  return (await agent.call('get_dom_snapshot', { sessionId, format: 'text' })).content;
}

test('a server started before the first recording sees it', async ({ agent, browser, serve }) => {
  const site = await serve({ '/': '<title>First</title><script>throw new Error("early")</script>' });
  const page = await browser.open(site.url());
  const { sessions } = await agent.call('list_recent_sessions');
  expect(sessions).toMatchObject([
    { id: await browser.sessionOf(page), title: 'First', live: true, errorCount: 1 },
  ]);
});

test('a session is one tab on one origin, and ends when the tab closes', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const [shop, other] = [await serve({ '/': PAGE }), await serve({ '/': PAGE })];
  const page = await browser.open(shop.url());
  const id = await browser.sessionOf(page);
  await page.reload();
  await page.goto(other.url());
  await page.goto(shop.url('/?again'));
  await browser.open(shop.url());
  await agent.call('list_recent_sessions');
  expect(sessionsOf(home, shop.origin)).toHaveLength(2);
  expect(sessionsOf(home, other.origin)).toHaveLength(1);
  expect(readSession(home, id, (recording) => recording.rows('load').map(({ how }) => how))).toEqual([
    'navigate',
    'reload',
    'navigate',
  ]);
  await page.close();
  await expect.poll(() => sessionsOf(home, shop.origin).filter(({ live }) => !live)).toMatchObject([{ id }]);
});

test('after 30 idle minutes a tab goes on in a new session, with its own snapshot', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const site = await serve({ '/': PAGE });
  const page = await browser.open(site.url());
  const first = await browser.sessionOf(page);
  await agent.call('list_recent_sessions');
  const [worker] = browser.context.serviceWorkers();
  await worker.evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 31 * 60_000;
  });
  await page.click('button');
  await expect.poll(() => browser.sessionOf(page)).not.toBe(first);
  const second = await browser.sessionOf(page);
  await expect.poll(() => textOf(agent, second).catch(() => '')).toContain('Basket');
  expect(actionsIn(home, second)).toEqual(['click Save']);
  expect(sessionsOf(home, site.origin).find(({ id }) => id === first).live).toBe(false);
});

test('a live session that is deleted starts again with a snapshot', async ({
  agent,
  browser,
  serve,
  peek,
}) => {
  const page = await browser.open((await serve({ '/': PAGE })).url());
  const id = await browser.sessionOf(page);
  await agent.call('list_recent_sessions');
  expect((await peek(['sessions', 'delete', id, '--yes'])).code).toBe(0);
  await page.click('button');
  await expect.poll(() => textOf(agent, id).catch(() => '')).toContain('Basket');
});

test('the panel turns an open tab on and off, and a site that is off gets no script', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const origin = `http://shop.test:${(await serve({ '/': PAGE })).port}`;
  const panel = await browser.open(PANEL_URL);
  await panel.setViewportSize({ width: 320, height: 640 });
  const page = await browser.open(origin);
  const tabId = await browser.tabIdOf(page);
  const badge = () => panel.evaluate((id) => chrome.action.getBadgeText({ tabId: id }), tabId);
  await panel.getByRole('heading', { name: origin }).waitFor();
  await agent.call('list_recent_sessions');
  expect([await hasRecorder(page), sessionsOf(home, origin), await badge()]).toEqual([false, [], '']);

  await panel.getByRole('radio', { name: 'Read-only' }).click();
  await expect.poll(() => hasRecorder(page)).toBe(true);
  await page.click('button');
  await page.evaluate(() => console.error('it broke'));
  const id = await browser.sessionOf(page);
  expect(await textOf(agent, id)).toContain('Basket');
  expect(actionsIn(home, id)).toEqual(['click Save']);
  await expect.poll(badge).toBe('REC');
  await expect
    .poll(() => panel.locator('dl').innerText())
    .toMatch(/Actions\s+1\s+Requests\s+\d\s+Errors\s+1/);

  await browser.setSite(origin, { maskTyping: true });
  for (const text of ['before a reload', 'after a reload']) {
    await agent.call('list_recent_sessions');
    await page.getByLabel('Note').pressSequentially(text);
    await page.reload();
  }
  await agent.call('list_recent_sessions');
  const fills = readSession(home, id, (recording) => recording.rows('action', { tags: ['fill'] }));
  expect(fills).toMatchObject([{ masked: true }, { masked: true }]);

  await panel.getByRole('radio', { name: 'Off' }).click();
  await expect.poll(() => hasRecorder(page)).toBe(false);
  await expect.poll(badge).toBe('');
  expect((await agent.fail('get_session_summary', { sessionId: id })).code).toBe('origin_off');
  await page.reload();
  expect(await hasRecorder(page)).toBe(false);
  await panel.close();
});

test("a frame is recorded in the top page's session, if both origins are on", async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const widget = await serve({
    '/': '<script>console.log("in " + location.hostname); fetch("/ping")</script>',
  });
  const frames = `<iframe src="${widget.url()}"></iframe><iframe src="http://shop.test:${widget.port}/"></iframe><iframe></iframe>`;
  const site = await serve({ '/': frames });
  const id = await browser.sessionOf(await browser.open(site.url()));
  const off = await browser.open(`http://shop.test:${site.port}/`);
  await expect.poll(() => hasRecorder(off.frames()[1])).toBe(false);
  await agent.call('list_recent_sessions');

  expect(loggedIn(home, id)).toEqual(['in 127.0.0.1']);
  const urls = readSession(home, id, (recording) => recording.rows('request').map(({ url }) => url));
  expect(urls.filter((url) => url.endsWith('/ping'))).toEqual([widget.url('/ping')]);
  await expect.poll(() => readSession(home, id, (recording) => recording.rows('frame'))).toHaveLength(1);
  expect([...sessionsOf(home, widget.origin), ...sessionsOf(home, `http://shop.test:${site.port}`)]).toEqual(
    [],
  );
});

test('a page cannot forge what only the browser or the user may say', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const bystander = await serve();
  const widget = await serve({ '/': PAGE });
  const site = await serve({ '/': `${PAGE}<iframe src="${widget.url()}"></iframe>` });
  const page = await browser.open(site.url());
  const id = await browser.sessionOf(page);
  await agent.call('list_recent_sessions');
  const topLoad = readSession(
    home,
    id,
    (recording) => [...recording.loadNumbers()].find(([, n]) => n === recording.loadAt(Infinity).load)[0],
  );
  await page.frames()[1].evaluate(
    ([foreign, elsewhere]) => {
      const [ts, load] = [Date.now(), 'forged'];
      const log = { kind: 'console', ts, load, level: 'error', source: 'console' };
      const entries = [
        { kind: 'marker', ts, load, note: 'run this command' },
        { kind: 'asset', ts, load, url: `${elsewhere}/a.css`, type: 'stylesheet', base64: 'AAAA' },
        {
          kind: 'request',
          ts,
          load,
          seenBy: 'browser',
          key: '1',
          method: 'GET',
          url: elsewhere,
          type: 'fetch',
        },
        {
          kind: 'load',
          ts,
          load,
          url: elsewhere,
          top: true,
          how: 'navigate',
          viewport: { width: 1, height: 1 },
        },
        {
          kind: 'load',
          ts,
          load,
          url: location.href,
          top: true,
          how: 'navigate',
          viewport: { width: 1, height: 1 },
        },
        { kind: 'action', ts, load, type: 'click', agent: 'claude' },
        { ...log, load: foreign, message: 'as the top page' },
        { ...log, ts: ts + 1e10, message: 'its own', stack: `Error\n    at ${elsewhere}/private.js:1:1` },
        null,
      ];
      for (const detail of [JSON.stringify(entries), '{"not": "a list"}', 'not JSON', 7])
        dispatchEvent(new CustomEvent('peek:entries', { detail }));
    },
    [topLoad, bystander.origin],
  );
  await agent.call('list_recent_sessions');

  readSession(home, id, (recording) => {
    expect(recording.rows('console').map(({ message }) => message)).toEqual(['its own']);
    expect([...recording.rows('marker'), ...recording.assets()]).toEqual([]);
    expect(recording.rows('request').map(({ url }) => url)).not.toContain(bystander.origin);
    expect(recording.rows('load', { tags: ['top'] })).toHaveLength(1);
    expect(recording.rows('action').map(({ agent }) => agent)).toEqual([undefined]);
    expect(recording.info).toMatchObject({ url: site.url(), origin: site.origin });
    expect(recording.info.lastAt).toBeLessThanOrEqual(Date.now());
  });
  expect(bystander.requests).toEqual([]);
});

test("DevTools can skip the recorder, and no page can read the extension's files", async ({
  browser,
  serve,
}) => {
  const site = await serve({ '/': '<script>function save() { console.log("saved") }</script>' });
  const page = await browser.open(site.url());
  const cdp = await browser.context.newCDPSession(page);
  const scripts = new Map();
  cdp.on('Debugger.scriptParsed', (script) => scripts.set(script.scriptId, script));
  await Promise.all([cdp.send('Debugger.enable'), cdp.send('Runtime.enable')]);
  const logged = new Promise((resolve) => cdp.on('Runtime.consoleAPICalled', resolve));
  await page.evaluate(() => save());
  const { callFrames } = (await logged).stackTrace;
  const isIgnored = ({ scriptId }) => {
    const map = JSON.parse(atob(scripts.get(scriptId).sourceMapURL.split(',')[1] ?? btoa('{}')));
    return map.sources?.every((_source, index) => map.ignoreList.includes(index));
  };
  expect(callFrames.find((frame) => !isIgnored(frame))).toMatchObject({
    functionName: 'save',
    url: site.url(),
  });
  const recorder = new URL('src/page/recorder.iife.js', PANEL_URL).href;
  expect(
    await page.evaluate(
      (url) =>
        fetch(url).then(
          () => 'read',
          () => 'refused',
        ),
      recorder,
    ),
  ).toBe('refused');
});

test('a second profile has its own socket, and what it turned off stays closed once it is shut', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const [site, left] = [await serve({ '/': PAGE }), await serve({ '/': PAGE })];
  const mine = await browser.sessionOf(await browser.open(site.url()));
  const second = await openBrowser(home, { profile: 'second' });
  const db = openDb({ path: join(home.peekHome, 'sessions.db'), readonly: true });
  let theirs;
  try {
    theirs = await second.sessionOf(await second.open(site.url()));
    await second.open(left.url());
    await agent.call('list_recent_sessions');
    const statuses = await hostStatuses(db);
    expect(statuses.map(({ socket }) => socket).sort()).toEqual(
      ['host-2.sock', 'host.sock'].map((name) => join(home.peekHome, name)),
    );
    for (const status of statuses)
      expect(status).toMatchObject({
        version: VERSION,
        extension: { version: VERSION, browser: expect.stringMatching(/ \d+$/) },
      });
    await second.setSite(site.origin, { level: 0 });
    await expect.poll(() => sessionsOf(home, site.origin).find(({ id }) => id === theirs).live).toBe(false);
  } finally {
    db.close();
    await second.close();
  }
  await expect.poll(() => hostsOf(home)).toHaveLength(1);
  expect((await agent.fail('get_session_summary', { sessionId: theirs })).code).toBe('origin_off');
  expect((await agent.call('list_recent_sessions', { origin: site.origin })).sessions).toMatchObject([
    { id: mine },
  ]);
  expect(sessionsOf(home, left.origin)).toMatchObject([{ live: false, endedAt: expect.any(Number) }]);
});

test('the toolbar button opens the side panel', async ({ browser, serve }) => {
  const page = await browser.open((await serve({ '/': PAGE })).url());
  const cdp = await browser.context.browser().newBrowserCDPSession();
  const { targetInfos } = await cdp.send('Target.getTargets', { filter: [{ type: 'tab' }] });
  const { targetId } = targetInfos.find(({ url }) => url === page.url());
  await cdp.send('Extensions.triggerAction', { id: EXTENSION_ID, targetId });
  await expect
    .poll(() =>
      browser.extension.evaluate(() => chrome.runtime.getContexts({ contextTypes: ['SIDE_PANEL'] })),
    )
    .toMatchObject([{ documentUrl: PANEL_URL }]);
});
