import { domAt, nodeOf } from '@peek/analysis/dom/dom-at';
import { onTestFinished } from 'vitest';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';
import { readSession } from './stored';

const IDLE_MS = 31 * 60_000;

/** Each action removes its own target, so only a snapshot from before it can show that. */
const APP = `function fail({ target }) {
  if (!target.matches('.stays')) target.remove();
  fetch('/save');
  throw new Error('cannot save');
}
document.querySelector('.icon').onclick = document.querySelector('.stays').onclick = fail;
document.querySelector('#note').oninput = fail;
document.querySelector('#find').onkeydown = fail;`;

const ROUTES = {
  '/': `<!doctype html><title>Notes</title><p>Draft</p><button class="icon" style="padding: 9px"></button>
    <button class="stays">Save</button><input id="note" aria-label="Note"><input id="find" aria-label="Find" autofocus>
    <input type="password" aria-label="Password"><script src="/app.js"></script>`,
  '/app.js': (_request, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(APP),
  '/save': json({}),
};

const ACTIONS = {
  click: (page) => page.click('.icon'),
  press: (page) => page.keyboard.press('Enter'),
  fill: (page) => page.fill('#note', 'milk'),
};

/** Puts the worker's clock forward, of which no page can know. */
async function skewWorker(browser) {
  const [worker] = browser.context.serviceWorkers();
  await worker.evaluate((ms) => {
    const { now } = Date;
    Date.now = () => now() + ms;
  }, IDLE_MS);
}

const ENDINGS = {
  /** As on waking from sleep: no timer has run. The page began in the past, so that it acts in the present. */
  async 'idle time'({ browser, page }) {
    await page.evaluate(() => Object.assign(globalThis, { behind: 0 }).behind);
    await skewWorker(browser);
  },
  async 'a delete in the panel'({ browser, site }) {
    expect(await browser.askWorker({ type: 'delete-site', origin: site.origin })).toEqual({});
  },
  async 'a delete in the terminal'({ peek, id }) {
    expect((await peek(['sessions', 'delete', id, '--yes'])).code).toBe(0);
  },
};

async function openNotes({ browser, agent, serve }, behind = 0) {
  const site = await serve(ROUTES);
  const page = await browser.context.newPage();
  onTestFinished(() => page.close());
  await page.addInitScript((ms) => {
    const { now } = Date;
    globalThis.behind = ms;
    Date.now = () => now() - globalThis.behind;
  }, behind);
  await page.goto(site.url());
  const id = await browser.sessionOf(page);
  await agent.call('list_recent_sessions');
  return { site, page, id };
}

async function expectKept({ home, agent }, sessionId, type) {
  await expect
    .poll(() => agent.call('get_user_action_before_error', { sessionId }).catch(() => undefined))
    .toMatchObject({
      error: {
        message: expect.stringContaining('cannot save'),
        code: expect.stringContaining('throw new Error'),
      },
      actions: [{ type }],
      requests: [{ url: expect.stringContaining('/save') }],
    });
  readSession(home, sessionId, (recording) => {
    const [{ ts, load, target }] = recording.rows('action');
    expect(recording.rows('load')).toMatchObject([{ how: 'attach', load }]);
    expect(recording.rows('start')).toMatchObject([{ load }]);
    expect(nodeOf(domAt(recording, ts - 1), { load, node: target.node })?.tag).toBe(target.tag);
    expect([recording.gaps(), recording.info.title]).toEqual([[], 'Notes']);
  });
  expect((await agent.call('rerun_session', { sessionId })).verdict).toBe('reproduced');
}

test.for([
  ['click', 'idle time'],
  ['fill', 'idle time'],
  ['press', 'a delete in the panel'],
  ['click', 'a delete in the terminal'],
])(
  'the first %s after %s is kept, with the page from before it',
  async ([type, ending], { home, browser, agent, serve, peek }) => {
    const tab = await openNotes({ browser, agent, serve }, ending === 'idle time' ? IDLE_MS : 0);
    await ENDINGS[ending]({ browser, peek, ...tab });
    await ACTIONS[type](tab.page);
    const { sessions } = await agent.call('list_recent_sessions', { origin: tab.site.origin });
    await expectKept({ home, agent }, sessions[0].id, type);
  },
);

test('a page that could not know that its session had ended still gives it its load', async ({
  home,
  browser,
  agent,
  serve,
}) => {
  const { page, site } = await openNotes({ browser, agent, serve });
  await skewWorker(browser);
  await page.click('.stays');
  const { sessions } = await agent.call('list_recent_sessions', { origin: site.origin });
  expect(sessions).toHaveLength(2);
  await expectKept({ home, agent }, sessions[0].id, 'click');

  await skewWorker(browser);
  await page.click('.icon');
  expect(await agent.call('get_session_summary')).toMatchObject({ gaps: [{ missing: 'dom' }] });
});

test('a first click in a frame of another origin brings the page around it', async ({
  browser,
  agent,
  serve,
  peek,
}) => {
  const widget = await serve(ROUTES);
  const site = await serve({ '/': `<h1>Board</h1><iframe src="${widget.url()}"></iframe>` });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  await agent.call('list_recent_sessions');
  await ENDINGS['a delete in the terminal']({ peek, id: sessionId });
  await page.frameLocator('iframe').getByText('Save').click();
  expect((await agent.call('rerun_session', { sessionId })).verdict).toBe('reproduced');
});

test('the next session holds nothing that was deleted, and still masks what was typed', async ({
  home,
  browser,
  agent,
  serve,
  peek,
}) => {
  const { page, id } = await openNotes({ browser, agent, serve });
  await page.getByLabel('Password').fill('tr0ub4dor-and-3');
  await page.evaluate(() => {
    document.querySelector('p').textContent = 'Final';
  });
  await agent.call('list_recent_sessions');
  await ENDINGS['a delete in the terminal']({ peek, id });
  await page.click('.stays');
  await page.evaluate(() => console.log('saw tr0ub4dor-and-3'));
  await agent.call('list_recent_sessions');
  const stored = readSession(home, id, (recording) =>
    JSON.stringify([[...recording.everyRow()], recording.chunks().map((chunk) => recording.events(chunk))]),
  );
  expect(stored).toMatch(/saw .*Final/);
  expect(stored).not.toMatch(/Draft|tr0ub4dor/);
});
