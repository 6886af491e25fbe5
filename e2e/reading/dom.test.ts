import { describe, expect, test } from '../fixtures/test';
import { shapeOf } from './shape-of';

const todos = [
  async (page) => {
    for (const title of ['Milk', 'Eggs <b>&', 'Tea']) {
      await page.fill('#new-todo', title);
      await page.press('#new-todo', 'Enter');
    }
  },
  (page) => page.locator('.toggle').nth(1).click(),
  async (page) => {
    await page.dblclick('#todo-list label >> text=Milk');
    await page.fill('.editing .edit', 'Oat milk');
  },
  async (page) => {
    await page.keyboard.press('Enter');
    await page.click('a[href="#/active"]');
    await page.locator('#todo-list li:visible').nth(2).waitFor({ state: 'detached' });
  },
];

const APPS = {
  ...Object.fromEntries(
    ['vanillajs', 'react', 'angularjs', 'backbone'].map((name) => [
      `/npm/todomvc/examples/${name}/index.html`,
      todos,
    ]),
  ),
  '/reading/swagger.html': [
    (page) => page.getByText('List pets').click(),
    async (page) => {
      await page.getByRole('button', { name: 'Try it out' }).click();
      await page.getByPlaceholder('kind').fill('cat');
    },
    (page) => page.getByText('List pets').click(),
  ],
  '/reading/quill.html': [
    (page) => page.locator('.ql-editor').pressSequentially('One\nTwo'),
    async (page) => {
      await page.keyboard.press('ControlOrMeta+a');
      await page.click('.ql-bold');
    },
    (page) => page.click('.ql-list[value=bullet]'),
  ],
  '/reading/shoelace.html': [
    (page) => page.getByLabel('Nickname').fill('Ada'),
    (page) => page.getByText('Public').click(),
    (page) => page.locator('sl-details summary').click(),
  ],
  '/npm/startbootstrap-sb-admin-2/tables.html': [
    (page) => page.click('#dataTable thead th >> text=Age'),
    (page) => page.fill('#dataTable_filter input', 'London'),
    (page) => page.selectOption('#dataTable_length select', '25'),
  ],
};

test.for(Object.keys(APPS))(
  'the DOM at past moments is what %s held then',
  async (path, { browser, agent, serve }) => {
    const site = await serve();
    const page = await browser.context.newPage();
    // Some of these apps ask for web fonts.
    await page.route(
      (url) => url.origin !== site.origin,
      (route) => route.abort(),
    );
    await page.goto(site.url(path));
    const moments = [];
    for (const step of APPS[path]) {
      await step(page);
      moments.push(await page.evaluate(shapeOf));
    }
    expect(new Set(moments.map(({ shape }) => shape)).size).toBe(moments.length);

    const sessionId = await browser.sessionOf(page);
    for (const { ts, shape } of moments.reverse()) {
      const { content, gaps } = await agent.call('get_dom_snapshot', {
        sessionId,
        ts,
        format: 'html',
        maxChars: 1_000_000,
      });
      expect(gaps).toBeUndefined();
      expect((await browser.extension.evaluate(shapeOf, content)).shape).toBe(shape);
    }
    await page.close();
  },
);

describe('a page with state that its markup does not hold', () => {
  async function open({ browser, agent, serve }) {
    const site = await serve({ '/second': '<p id="stock">3 left</p>' });
    const page = await browser.open(site.url('/reading/states.html'));
    const sessionId = await browser.sessionOf(page);
    const read = async (format, selector, ts) =>
      (await agent.call('get_dom_snapshot', { sessionId, format, selector, ts })).content;
    return { site, page, sessionId, read, now: async () => (await page.evaluate(shapeOf)).ts };
  }

  test('has its fields, dialogs, popovers, scrolling and styles as they were at each moment', async ({
    browser,
    agent,
    serve,
  }) => {
    const { page, read, now } = await open({ browser, agent, serve });
    const before = await now();
    await page.fill('#name', 'Ada');
    await page.fill('#note', 'Ring twice');
    await page.uncheck('#gift');
    await page.check('#van');
    await page.selectOption('#size', 'l');
    await page.evaluate(() => {
      list.scrollTop = 120;
      styled.style.setProperty('color', 'green', 'important');
      styled.style.removeProperty('margin');
      padded.style.paddingBottom = 'var(--b)';
      escaped.textContent = '<img src=x> & more';
      ask.showModal();
      tip.showPopover();
    });

    expect(await read('text', 'form')).toBe('[Ada] [Ring twice] [ ] [ ] [x] [Large] Reset');
    await expect.poll(() => read('html', '#list')).toContain('data-peek-scroll-top="120"');
    await expect.poll(() => read('text')).toMatch(/Are you sure\?\nA useful tip/);
    expect(await read('html', ':modal')).toContain('open=""');
    expect(await read('text', ':popover-open')).toBe('A useful tip');
    expect(await read('html', '#styled')).toMatch(
      /style="color: green !important; font-family: serif; text-decoration: underline;?"/,
    );
    expect(await read('html', '#padded')).toBe(await page.evaluate(() => padded.outerHTML));
    expect(await read('html', '#escaped')).toBe('<p id="escaped">&lt;img src=x&gt; &amp; more</p>');

    expect(await read('text', 'form', before)).toBe('[Draft] [x] [x] [ ] [Small] Reset');
    expect(await read('text', undefined, before)).not.toMatch(/Are you sure|A useful tip/);
    expect(await read('html', '#list', before)).not.toContain('scroll');

    await page.keyboard.press('Escape');
    await page.evaluate(() => ask.close());
    await page.getByText('Reset').click();
    await expect.poll(() => read('text', 'form')).toBe('[Draft] [x] [x] [ ] [Small] Reset');
  });

  test('keeps its shadow roots and frames in their places', async ({ browser, agent, serve }) => {
    const { page, read, sessionId } = await open({ browser, agent, serve });
    const other = await serve({ '/': '<button>Pay here</button>' });
    await page.evaluate(
      (src) => document.body.append(Object.assign(document.createElement('iframe'), { src, id: 'other' })),
      other.url(),
    );

    await expect
      .poll(() => read('text'))
      .toMatch(/^Top document.*Slotted title\nIn shadow.*canvas: not recorded.*Framed document\nPay here$/s);
    expect(await read('html', '#card')).toMatch(/^<div id="card"><template shadowrootmode="open"><h2>/);
    expect(await read('text', '#card button')).toBe('In shadow');
    expect(await read('text', '#other button')).toBe('Pay here');
    const { candidates } = await agent.fail('get_dom_snapshot', {
      sessionId,
      format: 'text',
      selector: 'h1',
    });
    expect(candidates).toMatchObject([
      { role: 'heading', name: 'Top document' },
      { name: 'Framed document' },
    ]);
    expect(await read('text', candidates[1].ref)).toBe('Framed document');
  });

  test("gives the history of an element on the session's second page, and refuses a ref of the first", async ({
    browser,
    agent,
    serve,
  }) => {
    const { site, page, sessionId, now } = await open({ browser, agent, serve });
    const { element } = await agent.call('get_dom_snapshot', {
      sessionId,
      format: 'text',
      selector: '#styled',
    });
    await page.goto(site.url('/second'));
    await expect
      .poll(async () => (await agent.call('query_dom_history', { sessionId, selector: '#stock' })).summary)
      .not.toContain('No such');
    const from = await now();
    await page.evaluate(() => stock.replaceChildren('Sold out'));
    await page.evaluate(() => stock.remove());

    for (const query of [{ selector: '#stock' }, { text: 'sold out' }, {}]) {
      expect((await agent.call('query_dom_history', { sessionId, from, ...query })).changes).toMatchObject([
        { type: 'text', before: '3 left', after: 'Sold out', element: { id: 'stock' } },
        { type: 'removed', text: 'Sold out' },
      ]);
    }
    expect(
      await agent.fail('get_dom_snapshot', { sessionId, format: 'text', selector: element.ref }),
    ).toMatchObject({ code: 'stale_ref' });
  });
});
