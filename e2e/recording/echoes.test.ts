import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { transform } from 'esbuild';
import { stopWorker } from '../fixtures/browser';
import { runPeek } from '../fixtures/cli';
import { createHome } from '../fixtures/home';
import { openPanel } from '../fixtures/panel';
import { json } from '../fixtures/site';
import { everyExport, everyReply, everythingStored, extensionFiles, leaksIn } from './everywhere';
import { test as base, expect } from './recorded-tab';

const test = base.extend({
  /** Looks for secrets in all that a tab's recording reaches, and gives those places. */
  expectNowhere: ({ browser, home, peek }, use) =>
    use(async (tab, secrets) => {
      const places = {
        replies: await everyReply(tab),
        ...(await everyExport(peek, home, tab.sessionId)),
        store: everythingStored(home),
        profile: extensionFiles(browser),
      };
      for (const [place, text] of Object.entries(places)) expect(leaksIn(text, secrets), place).toEqual([]);
      return places;
    }),
});

const escapeHtml = (text) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

/** A login whose server fails, and prints what it was sent. */
const FAILING_LOGIN = {
  '/': `<form method="post" action="/login"><input name="u" aria-label="User"><input type="password" name="p">
    <input type="password" name="q"><button>Sign in</button></form>`,
  '/login': async (request, response) => {
    const body = await textOf(request);
    const { u, p, q } = Object.fromEntries(new URLSearchParams(body));
    response.writeHead(500, { 'content-type': 'text/html', 'x-debug': encodeURIComponent(p) }).end(
      `<title>Failed for ${escapeHtml(p)}</title><h1>Traceback</h1><pre>${escapeHtml(body)}</pre>
      <table><tr><td>u<td>${u}<tr><td>p<td>${escapeHtml(p)}<tr><td>q<td>${q}</table>
      <p title="tried ${escapeHtml(p)}">Enjoy the moonlight today</p>
      <script>const sent = ${JSON.stringify({ u, p, q })}; console.log(sent.u, sent.q); console.error(sent.p)</script>`,
    );
  },
  '/echo': (request, response) => request.pipe(response),
};

test('a typed password is masked on later pages, a short one as a whole value', async ({
  record,
  serve,
  browser,
  expectNowhere,
}) => {
  const site = await serve(FAILING_LOGIN);
  const tab = await record(site.url());
  const { page } = tab;
  await page.fill('[name=u]', 'ann');
  await page.locator('[name=p]').pressSequentially('Tr0ub<4dor> &"3');
  await page.locator('[name=q]').pressSequentially('sunshine');
  const send = async ({ u, p, q }) => {
    console.log(u, q);
    await (
      await fetch(`/echo?k=${q}`, { method: 'POST', body: JSON.stringify({ u, p: q, long: p }) })
    ).text();
  };
  await page.evaluate(send, { u: 'ann', p: 'Tr0ub<4dor> &"3', q: 'sunshine' });
  await expect.poll(() => tab.request('/echo')).toMatchObject({ status: 200 });
  await stopWorker(browser);
  await tab.timeline();
  await page.click('button');
  await page.waitForURL('**/login');
  await page.evaluate(`(${send})(sent)`);
  await expect.poll(() => tab.requests('/echo')).toHaveLength(2);

  const { replies } = await expectNowhere(tab, ['Tr0ub', '4dor', 'sunshine']);
  for (const kept of ['Traceback', 'ann ********', 'Enjoy the moonlight today'])
    expect(replies).toContain(kept);
  expect((await tab.request('/echo')).requestBody).toBe('{"u":"ann","p":"[redacted]","long":"[redacted]"}');
});

test('the same holds in a headless session', async ({ serve, agent }) => {
  const site = await serve(FAILING_LOGIN);
  const { sessionId } = await agent.call('open_session', { url: site.url(), actReason: 'to sign in' });
  const actions = [
    { type: 'fill', selector: '[name=p]', value: 'Tr0ub4dor-3' },
    { type: 'click', selector: 'button' },
  ];
  const replies = [await agent.call('execute_action', { sessionId, actions })];
  for (const format of ['html', 'outline'])
    replies.push(await agent.call('get_dom_snapshot', { sessionId, format }));
  replies.push(await agent.call('get_session_console_errors', { sessionId }));
  await agent.call('close_session', { sessionId });
  expect(leaksIn(JSON.stringify(replies), ['Tr0ub'])).toEqual([]);
  expect(replies[2].content).toContain('Traceback');
});

test('with "Mask all typing", no typed word comes back, also after a reload', async ({
  record,
  serve,
  browser,
  expectNowhere,
}) => {
  const site = await serve({
    '/': `<style>.quince { color: red }</style><h1>Shopping</h1><input aria-label="Item"><textarea></textarea>
      <div contenteditable>&nbsp;</div><button>Add</button><ul></ul>
      <script>
        const [item, message, editor, button, list] = document.querySelectorAll('input, textarea, div, button, ul');
        const show = (text) => Object.assign(list.appendChild(document.createElement('li')), { textContent: text, title: text });
        JSON.parse(localStorage.items ?? '[]').forEach(show);
        item.oninput = () => fetch('/search?q=' + item.value);
        button.onclick = async () => {
          const items = [item.value, item.value.toUpperCase(), message.value.slice(40), editor.innerText];
          localStorage.items = JSON.stringify(items);
          items.forEach(show);
          history.pushState(null, '', '/#/tags/' + item.value);
          await (await fetch('/echo', { method: 'POST', body: JSON.stringify({ items }) })).text();
          console.error(new Error('Cannot add ' + items[0]));
        };
      </script>`,
    '/search': json([]),
    '/echo': (request, response) => request.pipe(response),
  });
  await browser.setSite(site.origin, { maskTyping: true });
  const tab = await record(site.url());
  const { page } = tab;
  await page.locator('input').pressSequentially('kumquat');
  await page.fill('textarea', `${'rhubarb and '.repeat(26)}gooseberry quince`);
  await page.locator('div').pressSequentially('Dear Zebedee');
  await page.click('button');
  await expect.poll(() => tab.logs('Cannot add')).toHaveLength(1);
  // As after a restart of the browser, only what is on the disk is left.
  await browser.extension.evaluate(async () => {
    const keys = Object.keys(await chrome.storage.session.get(null));
    await chrome.storage.session.remove(keys.filter((key) => key.startsWith('typed-')));
  });
  await stopWorker(browser);
  await page.reload();
  await page.getByRole('listitem').first().click();

  const { replies, store } = await expectNowhere(tab, ['kumq', 'KUMQ', 'rhubarb', 'gooseberry', 'Zebedee']);
  for (const kept of ['Shopping', '/search?q=[redacted]', 'Cannot add *******'])
    expect(replies).toContain(kept);
  expect(store).toContain('.quince { color: red; }');
  expect(await tab.requests('/search')).toHaveLength('kumquat'.length);
});

test('fields are known by their labels, their look and their row, and shown values by their neighbours', async ({
  record,
  serve,
  expectNowhere,
}) => {
  const site = await serve({
    '/': `<style>.dots { -webkit-text-security: disc }</style>
      <label>API key (required) <input id="a"></label><label for="b">Token for GitHub</label><input id="b">
      <input id="c" class="dots" aria-label="Value"><label>Order <input id="order"></label>
      <label>Token name <input id="name"></label>
      <div id="boxes"><input autocomplete="one-time-code" maxlength="1">${'<input maxlength="1">'.repeat(5)}</div>
      <div id="bare"><input autocomplete="one-time-code">${'<span><input></span>'.repeat(5)}</div>
      <textarea></textarea><p><span>DB_PASSWORD</span> <span id="shown">marmalade</span></p>
      <table><tr><td>SMTP_PASSWORD <button>Copy</button><td><code>••••</code><tr><td>DB_HOST<td>db1.internal</table>
      <button id="save">Save</button>
      <script>
        save.onclick = () => {
          document.querySelector('code').textContent = ['pepper', 'corn'].join('');
          console.error('Refused', [...boxes.children].map((box) => box.value).join(''));
        };
      </script>`,
  });
  const tab = await record(site.url());
  const { page } = tab;
  const typed = { '#a': 'aubergine', '#b': 'blueberry', '#c': 'cranberry', textarea: 'STRIPE_KEY=dandelion' };
  for (const [selector, text] of Object.entries(typed)) await page.locator(selector).pressSequentially(text);
  for (const row of ['#boxes', '#bare'])
    for (const [at, digit] of [...'739184'].entries()) await page.locator(`${row} input`).nth(at).fill(digit);
  await page.fill('#name', 'deploys');
  await page.locator('#order').pressSequentially('402155678890');
  await page.click('#shown');
  await page.click('#save');

  const secrets = ['auberg', 'blueberr', 'cranberr', 'dandel', 'marmalade', 'peppercorn', 'Refused 739184'];
  const { playwright } = await expectNowhere(tab, secrets);
  const fills = (await tab.actions()).filter((action) => action.startsWith('fill'));
  expect(fills.filter((fill) => !fill.endsWith('= [redacted]'))).toEqual([
    'fill Token name = deploys',
    'fill Order = 402155678890',
  ]);
  expect(playwright).toContain('402155678890');
  const html = await tab.html();
  expect(html.match(/ value="\d+"/g)).toEqual([' value="402155678890"']);
  expect(html).toContain('db1.internal');
});

test.for(['external', 'inline'])(
  "a script with an %s map is stored without its secrets, and a bundle without the map's other files",
  async (kind, { record, serve, home, expectNowhere, onTestFinished }) => {
    const source = `const stripe = '${'sk_live_'}Qz7Qz7Qz7Qz7', config = { password: 'persimmon' };
document.querySelector('button').onclick = function pay() {
  throw new Error('Declined ' + stripe.length + config.password.length);
};`;
    const built = await transform(source, { sourcefile: 'src/pay.ts', sourcemap: true, minify: true });
    const { sources, sourcesContent, ...rest } = JSON.parse(built.map);
    const map = {
      ...rest,
      sources: [...sources, 'src/other.ts'],
      sourcesContent: [...sourcesContent, 'plansForNextYear()'],
    };
    const mapUrl =
      kind === 'inline' ? `data:application/json;base64,${btoa(JSON.stringify(map))}` : 'app.js.map';
    const site = await serve({
      '/': '<button>Pay</button><script src="/app.js"></script>',
      '/app.js': (_request, response) =>
        response
          .writeHead(200, { 'content-type': 'text/javascript' })
          .end(`${built.code}//# sourceMappingURL=${mapUrl}`),
      '/app.js.map': json(map),
    });
    const tab = await record(site.url());
    await tab.page.click('button');
    await expect
      .poll(async () => JSON.stringify(await tab.ask('get_user_action_before_error')))
      .toContain('"file":"src/pay.ts","line":3');

    const { markdown, bundle, store } = await expectNowhere(tab, ['Qz7Qz7', 'persimmon']);
    expect(markdown).toContain("password: '*********'");
    expect(store).toContain('plansForNextYear');
    expect(bundle).toContain('function pay()');
    expect(bundle).not.toContain('plansForNextYear');

    const elsewhere = createHome();
    onTestFinished(elsewhere.remove);
    await runPeek(elsewhere, ['sessions', 'import', join(home.dir, `${tab.sessionId}-bundle`)]);
    expect((await runPeek(elsewhere, ['why'])).stdout).toContain("throw new Error('Declined '");
  },
);

test('an app that holds secrets starts off, the panel says why, and the user can turn it on', async ({
  browser,
  serve,
  agent,
  home,
}) => {
  const app = (head) =>
    serve({
      '/': `${head}<script>fetch('/v1/kv').then((reply) => reply.json()).then(({ db }) => document.body.append(db))</script><body>`,
      '/v1/kv': json({ db: 'tamarind' }),
    });
  const sites = {
    Vault: await app('<title>Vault</title>'),
    Jupyter: await app(
      '<title>Home</title><script id="jupyter-config-data" type="application/json">{}</script>',
    ),
  };
  const panel = await openPanel(browser, browser.extension);
  let page;
  for (const [name, site] of Object.entries(sites)) {
    page = await browser.open(site.url());
    await page.getByText('tamarind').waitFor();
    await page.bringToFront();
    await panel.page.getByText(`This looks like ${name}`).waitFor();
    await page.reload();
    expect((await agent.call('list_recent_sessions', { origin: site.origin })).sessions).toEqual([]);
  }
  expect(leaksIn(everythingStored(home) + extensionFiles(browser), ['tamarind'])).toEqual([]);

  await panel.choose(page, 1);
  await page.reload();
  await page.getByText('tamarind').waitFor();
  const sessionId = await browser.sessionOf(page);
  expect((await agent.call('get_dom_snapshot', { sessionId, format: 'html' })).content).toContain('tamarind');
});

test('a secret is masked when it is typed outside a field, searched for key by key, or erased from its front', async ({
  record,
  serve,
  expectNowhere,
}) => {
  const site = await serve({
    '/': `<div tabindex="0" id="terminal">Terminal</div><div tabindex="0" id="pad" aria-label="PIN">Pad</div>
      <input aria-label="Search" oninput="fetch('/search?q=' + value)">`,
    '/search': json([]),
  });
  const tab = await record(site.url());
  const { page } = tab;
  await page.locator('#terminal').pressSequentially('5555555555554444');
  await page.locator('#pad').pressSequentially('830417');
  await page.locator('#terminal').pressSequentially('list files');
  await page.locator('input').pressSequentially('5105105105105100');
  for (const key of ['Home', 'Delete', 'Delete']) await page.keyboard.press(key);
  const { replies } = await expectNowhere(tab, [
    '555555555555',
    '830417',
    '51051051051051',
    '05105105105100',
  ]);
  expect(replies).toContain('list files');
});
