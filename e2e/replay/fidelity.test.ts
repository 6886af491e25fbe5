import { createServer } from 'node:net';
import { join } from 'node:path';
import { openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';
import { openBrowser } from '../fixtures/browser';
import { test as base, expect } from '../fixtures/test';
import { colorAt, percentApart, replayPicture } from './pictures';

const test = base.extend({
  browser: [
    async ({ home }, use) => {
      // The real apps link to fonts and pictures on the internet.
      const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'];
      const browser = await openBrowser(home, { args, viewport: { width: 1280, height: 720 } });
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  /** Pictures a tab, and gives the arguments that replay that moment. */
  moment: ({ browser }, use) =>
    use(async (page, options) => {
      await page.waitForLoadState('networkidle');
      let live;
      await expect
        .poll(async () => {
          const before = live;
          live = await page.screenshot({ animations: 'disabled', ...options });
          return before?.equals(live);
        })
        .toBe(true);
      return { live, at: { sessionId: await browser.sessionOf(page), ts: Date.now() } };
    }),
});

const todos = async (page) => {
  for (const todo of ['Buy milk', 'Walk the dog']) {
    await page.fill('#new-todo', todo);
    await page.keyboard.press('Enter');
  }
  await page.locator('.toggle').first().click();
  await page.getByText('Walk the dog').hover();
};

const APPS = [
  ...['vanillajs', 'react', 'angularjs', 'backbone'].map((name) => [
    `TodoMVC, ${name}`,
    `/npm/todomvc/examples/${name}/index.html`,
    todos,
  ]),
  [
    'Swagger UI',
    '/replay/swagger.html',
    async (page) => {
      await page.getByText('Read an order').click();
      await page.getByRole('button', { name: 'Try it out' }).click();
      await page.getByPlaceholder('id').fill('17');
    },
  ],
  [
    'Quill',
    '/replay/quill.html',
    async (page) => {
      await page.getByText('We met on').click();
      await page.keyboard.type(' It rained.');
      await page.getByText('Monday').dblclick();
      await page.click('.ql-bold');
      await page.click('.ql-picker-label');
    },
  ],
  [
    'Shoelace',
    '/replay/shoelace.html',
    async (page) => {
      await page.getByLabel('Nickname').fill('Ada');
      await page.getByText('Newsletter').click();
      await page.locator('sl-button', { hasText: 'Save' }).click();
      await page.getByRole('dialog').waitFor();
    },
  ],
  [
    'SB Admin 2',
    '/npm/startbootstrap-sb-admin-2/tables.html',
    async (page) => {
      await page.fill('#dataTable_filter input', 'London');
      await page.click('#alertsDropdown');
    },
  ],
];

test.for(APPS)(
  '%s replays as it looked, with its server stopped',
  async ([, path, use], { agent, browser, home, serve, moment, annotate }) => {
    const site = await serve();
    const page = await browser.open(site.url(path));
    await use(page);
    const { live, at } = await moment(page);
    await expect.poll(async () => (await agent.call('take_screenshot', at)).lacks).toBeUndefined();
    await page.close();
    await site.close();
    let connections = 0;
    const listener = createServer((socket) => socket.destroy() && connections++);
    await new Promise((resolve) => listener.listen(site.port, '127.0.0.1', resolve));

    const { png } = await replayPicture(agent, home, at);
    listener.close();
    const apart = percentApart(live, png);
    await annotate(`${apart.toFixed(3)}% of pixels differ`);
    expect(apart).toBeLessThanOrEqual(0.5);
    expect(connections).toBe(0);
  },
);

test('each moment of a hard page replays as it looked, in any order', async ({
  agent,
  browser,
  home,
  serve,
  moment,
}) => {
  const site = await serve();
  const page = await browser.context.newPage();
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(site.url('/replay/hard.html'));
  const moments = { loaded: await moment(page) };

  await page.fill('#name', 'Ada <b>');
  await page.getByLabel('Note').fill('Ring twice');
  await page.getByLabel('Gift').uncheck();
  await page.getByLabel('Size').selectOption('Large');
  await page.getByRole('button', { name: 'Open tip' }).click();
  await page.focus('#name');
  await page.evaluate(() => {
    scrollTo(0, 90);
    document.querySelector('#scroller').scrollTo({ top: 300, behavior: 'instant' });
  });
  moments.filledIn = await moment(page);

  await page.getByRole('button', { name: 'Open dialog' }).click();
  moments.dialog = await moment(page);

  await page.getByRole('button', { name: 'Close' }).click();
  await page.setViewportSize({ width: 900, height: 600 });
  await page.hover('.menu');
  await page.getByText('Second').click();
  moments.hovering = await moment(page);
  moments.whole = await moment(page, { fullPage: true });

  await expect
    .poll(async () => (await agent.call('take_screenshot', moments.loaded.at)).lacks)
    .toBeUndefined();
  for (const [name, { live, at }] of Object.entries(moments).reverse()) {
    const { png } = await replayPicture(agent, home, { ...at, fullPage: name === 'whole' });
    expect.soft(percentApart(live, png), name).toBeLessThan(0.02);
  }
  const { results } = await agent.call('assert_conditions', {
    ...moments.dialog.at,
    conditions: [
      { kind: 'element_exists', selector: 'dialog:modal' },
      { kind: 'element_exists', selector: 'script[type="application/ld+json"]' },
      { kind: 'attribute_equals', selector: '#name', attribute: 'autocomplete', expected: 'name' },
      { kind: 'element_visible', selector: 'never-defined', expected: false },
    ],
  });
  expect(results.filter(({ passed }) => !passed)).toEqual([]);
});

test.for([
  ['no doctype', ''],
  ['a doctype that means quirks', '<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Transitional//EN">'],
  [
    'a doctype that means limited quirks',
    '<!DOCTYPE html PUBLIC "-//W3C//DTD XHTML 1.0 Transitional//EN" "http://www.w3.org/TR/xhtml1/DTD/xhtml1-transitional.dtd">',
  ],
])(
  'a page with %s keeps its rendering mode',
  async ([, doctype], { agent, browser, home, serve, moment }) => {
    const body = `<div style="height: 50%; width: 200; background: red"></div>
    <div style="background: blue"><svg width="50" height="4"></svg></div>`;
    const site = await serve({ '/': doctype + body });
    const { live, at } = await moment(await browser.open(site.url()));
    expect(percentApart(live, (await replayPicture(agent, home, at)).png)).toBe(0);
  },
);

test('a frame of another origin replays, also after a new snapshot, and its controls have refs', async ({
  agent,
  browser,
  home,
  serve,
  moment,
}) => {
  const widget = await serve({
    '/': '<!doctype html><body style="background: orange"><button style="border: 0" onclick="this.append(\'!\')">Pay</button>',
  });
  const site = await serve({
    '/': `<!doctype html><h1>Checkout</h1><iframe title="Payment" src="http://localhost:${widget.port}/"></iframe><p hidden></p>`,
  });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  // Changes that outweigh the page bring on a new snapshot.
  await page.evaluate(() => document.querySelector('p').append('word '.repeat(120_000)));
  await expect.poll(() => snapshotsOf(home, sessionId)).toBeGreaterThan(1);
  await page.frameLocator('iframe').getByRole('button').click();
  const { live, at } = await moment(page);

  expect(percentApart(live, (await replayPicture(agent, home, at)).png)).toBeLessThan(0.02);
  const { content, lacks } = await agent.call('get_dom_snapshot', at);
  expect(lacks).toBeUndefined();
  const [, ref] = /frame "Payment".*\n button "Pay!" \[(.*?)\]/.exec(content);
  expect(await agent.call('inspect_element', { ...at, selector: ref })).toMatchObject({
    role: 'button',
    name: 'Pay!',
  });
});

test('a replay runs nothing, goes nowhere, and names what it cannot show', async ({
  agent,
  browser,
  home,
  serve,
  moment,
}) => {
  const elsewhere = await serve();
  const site = await serve({
    '/': `<!doctype html><script>window.live = true</script><body style="background: white">
      <canvas id="chart"></canvas><video></video><div class="rr-block">Salary</div>
      <img src="/absent.png" onerror="if (!window.live) document.body.style.background = 'red'">
      <details open ontoggle="if (!window.live) document.body.style.background = 'red'"></details>
      <link rel="preconnect" href="${elsewhere.origin}"><link rel="prefetch" href="${elsewhere.url('/next')}">
      <script>if (!window.live) document.body.style.background = 'red'</script>`,
  });
  const page = await browser.open(site.url());
  const { at } = await moment(page);
  await page.close();
  let connections = 0;
  for (const { server } of [site, elsewhere]) server.on('connection', () => connections++);

  const { png, lacks, summary } = await replayPicture(agent, home, { ...at, viewport: 'tablet' });
  expect(colorAt(png, 700, 900)).toBe('#ffffff');
  expect(connections).toBe(0);
  expect(lacks.map(({ what }) => what).sort()).toEqual(['blocked', 'canvas', 'video']);
  expect(summary).toMatch(/768x1024.*lacks 3 things.*only CSS reflows/);
  expect(
    await agent.call('inspect_element', { ...at, selector: lacks.find(({ what }) => what === 'canvas').ref }),
  ).toMatchObject({
    id: 'chart',
  });
  expect(await agent.fail('take_screenshot', { ...at, ts: 1 })).toMatchObject({ code: 'no_snapshot' });
});

function snapshotsOf(home, sessionId) {
  const db = openDb({ path: join(home.peekHome, 'sessions.db'), readonly: true });
  try {
    return openRecording(db, sessionId)
      .chunks({ load: 1 })
      .filter(({ snapshot }) => snapshot).length;
  } catch {
    return 0;
  } finally {
    db.close();
  }
}
