import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { test as base, expect } from '../fixtures/test';
import { page } from './cases';
import { runSpecs } from './run-specs';

const test = base.extend({
  /** Records `person`, and then a click on "Go" that throws. */
  record: ({ browser, serve }, use) =>
    use(async (routes, person) => {
      const site = await serve(routes);
      const tab = await browser.open(site.url());
      const sessionId = await browser.sessionOf(tab);
      await person?.(tab);
      await Promise.all([tab.waitForEvent('pageerror'), tab.getByText('Go', { exact: true }).click()]);
      return { site, sessionId };
    }),
});

test('edits repair the steps, keep their numbers, and need a control of their own', async ({
  agent,
  record,
}) => {
  const script = 'function go() { if (document.querySelector("input").value) null.named; }';
  const { site, sessionId } = await record(
    { '/': page(script, '<button onclick="this.remove()">Tour</button><input aria-label="Name">') },
    async (tab) => {
      await tab.getByText('Tour').click();
      await tab.getByLabel('Name').fill('Ann');
    },
  );
  const cover = '<div style="position:fixed;inset:0" onclick="this.remove()" id="cookies"></div>';
  const redesigned = (code) => page(code, `<input id="nick">${cover}`);
  site.routes['/'] = redesigned(script);
  const edits = [
    { step: 2, skip: true },
    { step: 3, selector: '#nick', value: "O'Neil" },
    { step: 4, before: [{ type: 'click', selector: '#cookies' }] },
  ];
  const generated = await agent.call('generate_playwright_repro', { sessionId, edits });
  expect(generated, generated.summary).toMatchObject({
    verdict: 'reproduced',
    caveats: [expect.stringContaining('Edits')],
  });

  site.routes['/'] = redesigned(`${script} const unrelated = 1;`);
  const emptied = await agent.call('rerun_session', {
    sessionId,
    edits: edits.with(1, { step: 3, skip: true }),
  });
  expect(emptied.verdict).toBe('diverged');
  site.routes['/'] = redesigned('function go() {}');
  const fixed = await agent.call('rerun_session', { sessionId, edits });
  expect(fixed, fixed.summary).toMatchObject({ verdict: 'fixed' });
  expect(fixed.steps.map(({ status }) => status)).toEqual(['done', 'skipped', 'done', 'done']);

  for (const [edit, says] of [
    [{ step: 9, skip: true }, 'there are 4 steps'],
    [{ step: 4, value: 'x' }, 'takes no value'],
    [{ step: 4, before: [{ type: 'navigate', value: 'http://127.0.0.1:1/' }] }, 'not an address of the app'],
    [{ step: 4, sikp: true }, 'sikp'],
  ])
    expect((await agent.fail('rerun_session', { sessionId, edits: [edit] })).summary).toContain(says);
});

test('files gives an upload its content', async ({ agent, home, record }) => {
  const { sessionId } = await record(
    {
      '/': page(
        'async function go() { if (await document.querySelector("input").files[0].text() === "ash") null.tree; }',
        '<input type="file" aria-label="Trees">',
      ),
    },
    (tab) =>
      tab
        .getByLabel('Trees')
        .setInputFiles({ name: 'trees.csv', mimeType: 'text/csv', buffer: Buffer.from('ash') }),
  );
  const blank = await agent.call('rerun_session', { sessionId });
  expect(blank).toMatchObject({ verdict: 'diverged', caveats: [expect.stringContaining('files gives')] });
  writeFileSync(join(home.dir, 'trees.csv'), 'ash');
  const files = { 'trees.csv': join(home.dir, 'trees.csv') };
  const { verdict, code } = await agent.call('generate_playwright_repro', { sessionId, files });
  expect(verdict).toBe('reproduced');
  expect(code).toContain("setInputFiles(['trees.csv'])");
  const odd = await agent.fail('rerun_session', { sessionId, files: { 'other.csv': files['trees.csv'] } });
  expect(odd.summary).toContain('trees.csv');
});

test('a test starts at the latest route from which the bug still shows', async ({ agent, record }) => {
  const links = ['news', 'help', 'about', 'shop', 'cart'].map(
    (name) => `<button onclick="show('/${name}')">${name}</button>`,
  );
  const app = (go) =>
    page(
      `let item; const show = (path) => { history.pushState(null, '', path); }; function go() { ${go} }`,
      `${links.join('')}<button onclick="item = {}; this.after(1)">Pick</button>`,
    );
  const buggy = app('if (item) item.price.toFixed();');
  const { site, sessionId } = await record({ '/': buggy, '/shop': buggy, '/cart': buggy }, async (tab) => {
    for (const name of ['news', 'help', 'about', 'shop', 'Pick', 'cart']) await tab.getByText(name).click();
  });
  const short = await agent.call('rerun_session', { sessionId });
  expect(short.verdict).toBe('reproduced');
  expect(short.steps.map(({ action }) => action)).toEqual([
    'open /shop',
    ...['Pick', 'cart', 'Go'].map((name) => `click button "${name}"`),
  ]);
  const { code } = await agent.call('generate_playwright_repro', { sessionId, verify: false });
  expect(code).toContain("await page.goto('/shop');");

  site.routes['/shop'] = app('');
  expect(await agent.call('rerun_session', { sessionId })).toMatchObject({
    verdict: 'fixed',
    steps: { length: 4 },
  });
});

test('a test runs on the recorded date', async ({ agent, home, record }) => {
  const { sessionId } = await record({
    '/': page(
      'function go() { if (new Date().getFullYear() === 2020 && Date.now() < 1.6e12) null.leap; else null.other; }',
    ),
  });
  const { code } = await agent.call('generate_playwright_repro', { sessionId, verify: false });
  const date = /setDate\(context, '(.+?)'\)/.exec(code)[1];
  expect(Date.now() - Date.parse(date)).toBeLessThan(3_600_000);
  const { old } = await runSpecs(home, { old: code.replace(date, '2020-02-29T12:00:00Z') });
  expect(old).toContain("reading 'leap'");
});

test('stored state travels in a bundle, and stays out of the exports that do not need it', async ({
  agent,
  home,
  peek,
  record,
}) => {
  const { sessionId } = await record(
    { '/': page('function go() { if (localStorage.draft) null.draft; }') },
    async (tab) => {
      await tab.evaluate(() => localStorage.setItem('draft', 'A private plan'));
      await tab.reload();
    },
  );
  await agent.call('get_session_summary', { sessionId });
  const exported = async (name) => {
    await peek(['sessions', 'export', sessionId, '--out', join(home.dir, name)]);
    return readFileSync(join(home.dir, name));
  };
  for (const name of ['a.html', 'a.md', 'a.har', 'a.json']) {
    const text = String(await exported(name));
    const packed = text.match(/H4sI[\w+/=]+/g) ?? [];
    expect(
      [text, ...packed.map((part) => gunzipSync(Buffer.from(part, 'base64')))].join(),
      name,
    ).not.toContain('private plan');
  }
  await exported('a.peek');
  await peek(['sessions', 'delete', sessionId, '--yes']);
  const imported = JSON.parse(
    (await peek(['sessions', 'import', join(home.dir, 'a.peek'), '--json'])).stdout,
  );
  expect(imported.source).toBe('import');
  expect((await agent.call('rerun_session', { sessionId: imported.sessionId })).verdict).toBe('reproduced');
});
