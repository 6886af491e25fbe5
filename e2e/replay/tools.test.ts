import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { serveSite } from '../fixtures/site';
import { test as base, expect } from '../fixtures/test';
import { colorAt, replayPicture } from './pictures';

const test = base.extend({
  /** One visit to the orders page, `before` and `after` a click that changes the total and logs an error. */
  orders: [
    async ({ browser, agent }, use) => {
      const site = await serveSite();
      const url = site.url('/replay/orders.html');
      const page = await browser.context.newPage();
      await page.setViewportSize({ width: 1366, height: 768 });
      await page.goto(url);
      const sessionId = await browser.sessionOf(page);
      const before = { sessionId, ts: (await agent.call('get_dom_snapshot', { sessionId })).ts };
      await page.click('#promo');
      await use({ url, before, after: { sessionId } });
      await site.close();
    },
    { scope: 'file' },
  ],
});

const withoutRefs = (content) => content.replace(/ \[e\d+\.\d+\]/g, '');

test('the outline has what is visible, and is the same on a running page and its replay', async ({
  agent,
  orders,
}) => {
  const { content } = await agent.call('get_dom_snapshot', orders.before);
  expect(withoutRefs(content)).toMatchInlineSnapshot(`
    "navigation
     link "Help" href=/help?token=[redacted]
    main
     heading "Your orders" level=1
     clickable div#promo "Free delivery"
     text "Total: $42"
     text "Framed"
     textbox "Coupon" required value="SAVE20"
     textbox "Password" value="***************" type=password
     checkbox "Gift wrap" checked
     button "Cancel" disabled
     text "[redacted]"
     table "Recent"
      row "Order | Price"
      row "Net | Gross"
      row "Tea | green | 4 | 5"
      row "Pot | free"
     button "Ask about returns" collapsed
     contentinfo"
  `);
  const running = await agent.call('get_dom_snapshot', { url: orders.url });
  expect(withoutRefs(running.content)).toBe(withoutRefs(content));
});

test('one control of a 5,000-element page costs a few lines', async ({ agent, browser, serve }) => {
  const rows = Array.from(
    { length: 1_000 },
    (_, n) => `<tr><td>Invoice ${n}<td><a href="/pdf/${n}">PDF</a><button aria-label="Delete">x</button>`,
  );
  const site = await serve({
    '/': `<!doctype html><table>${rows.join('')}</table><div role="dialog" aria-label="Sure?"><button>Yes</button></div>`,
  });
  const sessionId = await browser.sessionOf(await browser.open(site.url()));

  const found = await agent.call('get_dom_snapshot', {
    sessionId,
    query: 'button delete',
    near: 'Invoice 71',
  });
  expect(withoutRefs(found.content)).toMatchInlineSnapshot(`
    "table
     row "Invoice 71 | PDF | Delete"
      button "Delete""
  `);
  const ref = /button "Delete" \[(.*?)\]/.exec(found.content)[1];
  const around = await agent.call('get_dom_snapshot', { sessionId, near: ref });
  expect(around.content).toContain('href=/pdf/71');
  expect(around.content.length).toBeLessThan(1_500);

  const whole = await agent.call('get_dom_snapshot', { sessionId });
  expect(whole.content).toMatch(/^dialog "Sure\?"/);
  expect(whole.nextCursor).toBeDefined();
  expect(await agent.fail('get_dom_snapshot', { sessionId, near: 'Credit note' })).toMatchObject({
    code: 'no_match',
  });
});

test('a running page is read through a frame of another origin', async ({ agent, serve }) => {
  const widget = await serve({
    '/': '<button style="color: #123456">Pay</button><table><tr><th>Fee<tr><td>2</table>',
  });
  const url = (
    await serve({
      '/': `<h1>Checkout</h1><iframe title="Payment" src="http://localhost:${widget.port}/"></iframe>`,
    })
  ).url();
  expect((await agent.call('get_dom_snapshot', { url, near: 'button' })).content).toMatch(
    /frame "Payment".*\n button "Pay" \[e2\./,
  );
  expect((await agent.call('get_dom_snapshot', { url, format: 'table' })).content).toContain('| Fee |');
  expect((await agent.call('extract_tokens', { url })).colors.tokens).toContainEqual({
    value: '#123456',
    role: 'text',
    count: 1,
  });
});

test('tables and Markdown', async ({ agent, orders, serve }) => {
  const table = await agent.call('get_dom_snapshot', { ...orders.after, format: 'table' });
  expect(withoutRefs(table.content)).toMatchInlineSnapshot(`
    "table "Recent"
    | Order | Price / Net | Price / Gross |
    | --- | --- | --- |
    | Tea \\| green | 4 | 5 |
    | Pot | free | free |"
  `);
  const markdown = await agent.call('get_dom_snapshot', { ...orders.after, format: 'markdown' });
  expect(markdown.content.replace(/:\d+/, '')).toMatchInlineSnapshot(`
    "[Help](http://127.0.0.1/help?token=[redacted])

    # Your **orders**

    Free delivery

    Total: $38

    Framed

    Coupon SAVE20

    Password \\*\\*\\*\\*\\*\\*\\*\\*\\*\\*\\*\\*\\*\\*\\*

    Gift wrap

    ×

    \\[redacted\\]

    | Order | Price / Net | Price / Gross |
    | --- | --- | --- |
    | Tea \\| green | 4 | 5 |
    | Pot | free | free |

    Ask about returns"
  `);

  const paragraph = `<p>${'Green tea is steamed, rolled and dried within a day of being picked. '.repeat(6)}</p>`;
  const site = await serve({
    '/': `<title>Tea</title><nav><a href="/shop">Shop</a></nav><article><h1>Tea</h1>${paragraph.repeat(4)}</article>`,
  });
  const article = await agent.call('get_dom_snapshot', { url: site.url(), format: 'markdown' });
  expect(article.content).toMatch(/^# Tea\n\nGreen tea/);
  expect(article.content).not.toContain('Shop');
  expect(
    (await agent.call('get_dom_snapshot', { url: site.url(), format: 'html', selector: 'h1' })).content,
  ).toBe('<h1>Tea</h1>');
});

test('screenshots of an element and of the whole page, sized for a model and saved in full', async ({
  agent,
  home,
  orders,
}) => {
  const footer = await replayPicture(agent, home, { ...orders.after, selector: '#foot' });
  expect([footer.width, footer.height, colorAt(footer.png, 0, 0), colorAt(footer.png, 1365, 59)]).toEqual([
    1366,
    60,
    '#cc0000',
    '#cc0000',
  ]);

  const whole = await agent.call('take_screenshot', {
    url: orders.url,
    fullPage: true,
    path: 'shots/whole.png',
  });
  const saved = readFileSync(join(home.dir, 'shots/whole.png'));
  expect(colorAt(saved, 5, whole.height - 5)).toBe('#cc0000');
  expect(PNG.sync.read(whole.images[0]).height).toBeLessThan(whole.height);

  expect(await agent.fail('take_screenshot', { ...orders.after, selector: '#refund' })).toMatchObject({
    code: 'not_visible',
  });
  expect(await agent.fail('take_screenshot', { ...orders.after, path: 'notes.txt' })).toMatchObject({
    code: 'invalid_argument',
  });
});

test('inspect_element gives styles, box and painted colours, or why an element is hidden', async ({
  agent,
  orders,
}) => {
  const card = await agent.call('inspect_element', { ...orders.after, selector: '#promo' });
  expect(card).toMatchObject({
    id: 'promo',
    boxModel: { border: [2, 2, 2, 2], padding: [16, 16, 16, 16.5], content: { width: 200, height: 24 } },
    styles: { cursor: 'pointer', 'border-radius': '8px' },
  });
  expect(card.painted).toMatchObject({ text: '#333333', background: '#ffcc00', contrast: 8.35 });
  expect(card.painted.colors[0].value).toBe('#ffcc00');
  expect(card.images).toHaveLength(1);

  const hidden = await agent.call('inspect_element', {
    ...orders.after,
    selector: '.faded p',
    properties: ['fontSize'],
  });
  expect(hidden).toMatchObject({ hidden: 'an ancestor has opacity: 0', styles: { 'font-size': '16px' } });
  expect(
    (await agent.fail('inspect_element', { ...orders.after, selector: 'h1', properties: ['colour'] }))
      .summary,
  ).toContain('colour');
});

test('extract_tokens counts what is painted', async ({ agent, orders, serve }) => {
  const scope = '#promo, .near, #total, .groove, .faded p, #refund';
  const tokens = await agent.call('extract_tokens', { ...orders.before, scope });
  const listed = ({ tokens }) =>
    tokens.map(({ role, value, count }) => [role, value, count].join(' ').trim());
  expect(listed(tokens.colors)).toEqual(['text #333333 4', 'border #0066cc 1', 'background #eeeeff 1']);
  expect(tokens.colors.tokens[0].variants).toEqual([
    { value: '#333333', count: 2 },
    { value: '#343434', count: 2 },
  ]);
  expect(listed(tokens.spacing).sort()).toEqual(['margin 16px 1', 'padding 16px 1']);
  expect([tokens.radii, tokens.typography.lineHeights].map(listed)).toEqual([['8px 1'], ['24px 4']]);
  expect(tokens.authorStyles).toBe(true);

  const bare = await agent.call('extract_tokens', {
    url: (await serve({ '/': '<h1>Plain</h1><input>' })).url(),
  });
  expect(bare).toMatchObject({ authorStyles: false, summary: expect.stringContaining("browser's defaults") });
});

test('assert_conditions gives every verdict with the actual value, at any moment', async ({
  agent,
  orders,
}) => {
  const conditions = [
    { kind: 'text_equals', selector: '#total', expected: '$42' },
    { kind: 'no_console_errors' },
    { kind: 'text_contains', expected: 'Ask about returns' },
    { kind: 'text_contains', selector: 'main', expected: 'Faded away' },
    { kind: 'text_contains', selector: '#misspelt', expected: '' },
    { kind: 'element_exists', selector: '#refund' },
    { kind: 'element_visible', selector: '#refund' },
    { kind: 'element_count', selector: 'input', expected: 3 },
    { kind: 'element_count', selector: 'input', expected: '>3' },
    { kind: 'url_contains', expected: '/orders' },
    { kind: 'title_contains', expected: 'Basket' },
    { kind: 'attribute_equals', selector: '#coupon', attribute: 'value', expected: 'SAVE20' },
  ];
  const before = await agent.call('assert_conditions', { ...orders.before, conditions });
  expect(before.results.map(({ passed }) => passed)).toEqual([
    true,
    true,
    true,
    false,
    false,
    true,
    false,
    true,
    false,
    true,
    false,
    true,
  ]);
  expect(before).toMatchObject({ passed: false, summary: '5 of 12 conditions failed.' });
  expect([4, 8, 10].map((at) => before.results[at].actual)).toEqual([null, 3, 'Orders']);

  const after = await agent.call('assert_conditions', {
    ...orders.after,
    conditions: conditions.slice(0, 2),
  });
  expect(after.results).toMatchObject([
    { passed: false, actual: '$38' },
    { passed: false, actual: 1, errors: [{ message: 'No stock' }] },
  ]);
  const lacking = await agent.fail('assert_conditions', {
    ...orders.after,
    conditions: [{ kind: 'text_equals', expected: 'x' }],
  });
  expect(lacking.summary).toBe('text_equals needs selector.');
});

test('compare_screenshots names the elements that changed since a baseline, a moment or a file', async ({
  agent,
  home,
  orders,
}) => {
  expect(await agent.fail('compare_screenshots', { ...orders.before, baseline: 'orders' })).toMatchObject({
    code: 'unknown_baseline',
  });
  await agent.call('compare_screenshots', { url: orders.url, baseline: 'Orders', update: true });
  if (process.platform !== 'win32')
    expect(statSync(join(home.peekHome, 'baselines/orders.png')).mode & 0o077).toBe(0);
  expect(await agent.call('compare_screenshots', { url: orders.url, baseline: 'orders' })).toMatchObject({
    passed: true,
    diffPercent: 0,
  });

  const changed = await agent.call('compare_screenshots', { ...orders.after, againstTs: orders.before.ts });
  expect(changed.passed).toBe(false);
  expect(changed.changed.map(({ id }) => id)).toEqual(['promo', 'total']);
  expect(changed.images).toHaveLength(1);

  const { path } = await replayPicture(agent, home, orders.before);
  expect(
    await agent.call('compare_screenshots', { ...orders.after, againstFile: path, maxDiffPercent: 5 }),
  ).toMatchObject({
    passed: true,
    diffPercent: changed.diffPercent,
  });
  const resized = await agent.call('compare_screenshots', {
    ...orders.before,
    againstFile: path,
    viewport: 'mobile',
  });
  expect(resized.summary).toContain('from 1366x768 to 375x812');

  writeFileSync(path, 'not a picture');
  for (const [args, code] of [
    [{ againstFile: path }, 'invalid_image'],
    [{ againstFile: join(home.peekHome, 'baselines/orders.png') }, 'forbidden_path'],
    [{ baseline: '../orders', update: true }, 'invalid_argument'],
    [{}, 'invalid_argument'],
  ])
    expect(await agent.fail('compare_screenshots', { ...orders.after, ...args })).toMatchObject({ code });
});

test('a past moment of a headless session replays, also of a local file', async ({ agent, home }) => {
  const files = {
    'page.html': '<link rel="stylesheet" href="page.css"><button onclick="this.remove()">Once</button>',
    'page.css': 'html { background: #00f }',
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(home.dir, name), content);
  const url = pathToFileURL(join(home.dir, 'page.html')).href;
  const { sessionId } = await agent.call('open_session', { url, actReason: 'Remove the button' });
  const ts = Date.now();
  await agent.call('execute_action', {
    sessionId,
    reason: 'Remove the button',
    actions: [{ type: 'click', selector: 'button' }],
  });

  expect((await agent.call('get_dom_snapshot', { sessionId })).content).toBe('');
  expect((await agent.call('get_dom_snapshot', { sessionId, ts })).content).toContain('button "Once"');
  const { png, lacks } = await replayPicture(agent, home, { sessionId, ts });
  expect([colorAt(png, 500, 500), lacks]).toEqual(['#0000ff', undefined]);
});
