import { createHash } from 'node:crypto';
import { buildSync } from 'esbuild';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/tab';
import { mark } from '../repro/mark';
import { APPS, rootOf } from './apps';

const script = (code) => (_request, response) =>
  response.writeHead(200, { 'content-type': 'text/javascript' }).end(code);
const PAGE = '<title>Sum</title><button>Go</button><p id="out">none</p>';
const app = (code, html = '') => ({
  '/': `${PAGE}${html}<script src="/app.js"></script>`,
  '/app.js': script(code),
});
const onClick = (body) =>
  `document.querySelector('button').addEventListener('click', async () => {\n${body}\n});`;

async function go({ browser, serve }, routes, before) {
  const site = await serve(routes);
  const tab = await browser.open(site.url());
  await before?.(tab);
  await tab.getByRole('button').click();
  await tab.locator('#out', { hasNotText: 'none' }).waitFor();
  return { tab, site, sessionId: await browser.sessionOf(tab) };
}

test.for([
  ['a minified bundle with its map', { minify: true, sourcemap: 'linked' }],
  ['a bundle with no map', { minify: true }],
])('%s', async ([, options], { browser, serve, agent }) => {
  const { outputFiles } = buildSync({
    entryPoints: [`${rootOf('react')}/src/main.jsx`],
    outfile: `${rootOf('react')}/app.js`,
    bundle: true,
    jsx: 'automatic',
    write: false,
    ...options,
  });
  const [code, map] = outputFiles.toReversed().map(({ text }) => text);
  const hash = createHash('sha256').update(code).digest('base64');
  const site = await serve({
    '/': `<div id="app"></div><script src="/app.js" integrity="sha256-${hash}"></script>`,
    '/app.js': script(code),
    '/app.js.map': script(map),
    '/api/data': json(APPS.react.data),
  });
  const tab = await browser.open(site.url());
  await APPS.react.steps[0](tab);
  const logpoints = [{ file: 'src/catalog.js', line: 29, expression: '[left, product.id]' }];
  const reply = await agent.call('trace_cause', {
    sessionId: await browser.sessionOf(tab),
    selector: 'li i',
    logpoints,
  });
  expect(reply.verdict, reply.summary).toBe('reproduced');
  if (!map)
    return expect([reply.suspects, reply.caveats]).toEqual([
      [],
      [expect.stringMatching(/app\.js: .*names no source map/)],
    ]);
  expect(reply.suspects[0]).toMatchObject({
    file: 'src/catalog.js',
    function: 'stockLabel',
    args: { inCart: 1 },
    returned: 'Only 1 left',
  });
  expect(reply.logs[0].hits).toContainEqual({ step: 2, value: [1, 'lamp'] });
});

test('an inline script is traced, and a plain listener is found', async ({ browser, serve, agent }) => {
  const code = `function sum(a, b) {\nreturn a + b;\n}\n${onClick("out.textContent = sum('120', 80);")}`;
  const { tab, sessionId } = await go({ browser, serve }, { '/': `${PAGE}<script>\n${code}</script>` });
  await mark(browser, tab, 'button');
  const { element } = await agent.call('get_user_action_before_error', { sessionId });
  expect(element.handler).toMatchObject({ prop: 'onClick', line: 5 });
  const { suspects } = await agent.call('trace_cause', { sessionId, selector: '#out' });
  expect(suspects[0]).toMatchObject({ line: 3, function: 'sum', args: { a: '120', b: 80 } });
});

test.for([
  ['inline', (code) => ({ '/': `${PAGE}<script>${code}</script>` })],
  ['in a file', app],
])(
  'a bug that does not come again is not called fixed, with its code %s',
  async ([, routesOf], { browser, serve, agent }) => {
    // No run has what was put into the window from outside.
    const code = onClick("out.textContent = 'done'; window.odd?.a.b;");
    const { sessionId } = await go({ browser, serve }, routesOf(code), (tab) => tab.evaluate('odd = {}'));
    expect(await agent.call('trace_cause', { sessionId })).toMatchObject({
      verdict: 'diverged',
      suspects: [],
    });
  },
);

test('a hot loop is cut, and said to be', async ({ browser, serve, agent }) => {
  const code = `const next = (n) => n + 2;\n${onClick('await new Promise((done) => setTimeout(done));\nlet n = 0;\nfor (let i = 0; i < 1e7; i++) n = next(n);\nout.textContent = n;')}`;
  const { sessionId } = await go({ browser, serve }, app(code));
  const logpoints = [
    { file: 'app.js', line: 1, expression: 'n' },
    { file: 'other.js', line: 1, expression: 'n' },
  ];
  const reply = await agent.call('trace_cause', { sessionId, selector: '#out', logpoints });
  expect(reply.verdict).toBe('reproduced');
  expect(reply.caveats).toEqual([expect.stringMatching(/was cut.*app\.js:1\b/)]);
  expect(reply.logs).toMatchObject([
    { count: 1e7, note: expect.stringMatching(/^Cut/) },
    { note: expect.stringMatching(/no such file/) },
  ]);
  expect(reply.logs[0].hits.slice(0, 2)).toEqual([
    { step: 2, value: 0 },
    { step: 2, value: 2 },
  ]);
});

test('secrets are masked in every value, under any name', async ({ browser, serve, agent }) => {
  const [typed, issued, shown] = ['plum-orchard-77', 'quietRiver', 'Allergic to nuts'];
  const code = `function label(x, y, z) {\nreturn [x, y, z].length + 1;\n}\n${onClick(
    "const reply = await (await fetch('/me')).json();\nout.textContent = label(pw.value, reply.password, note.textContent);",
  )}`;
  const html = `<label>Password <input id="pw" type="password"></label><p id="note" data-private>${shown}</p>`;
  const routes = { ...app(code, html), '/me': json({ password: issued }) };
  const { sessionId } = await go({ browser, serve }, routes, (tab) => tab.locator('#pw').fill(typed));
  const logpoints = [
    { file: 'app.js', line: 2, expression: '({ all: [x, y, z].join(), part: x.slice(5) })' },
  ];
  const reply = await agent.call('trace_cause', {
    sessionId,
    selector: '#out',
    secrets: { password: typed },
    logpoints,
  });
  expect(reply.suspects[0]).toMatchObject({
    function: 'label',
    args: { x: '[redacted]', y: '[redacted]', z: '[redacted]' },
  });
  expect(reply.logs[0].hits).toHaveLength(1);
  expect(JSON.stringify(reply)).not.toMatch(/orchard|quietRiver|nuts/);
});

test('a logpoint must be one expression, and on a borrowed login a path', async ({
  openTab,
  panel,
  agent,
  serve,
}) => {
  const inside = app(onClick('const order = { id: 7 };\norder.lines.length;'));
  const site = await serve({
    ...inside,
    '/enter': (_request, response) =>
      response.writeHead(302, { location: '/', 'set-cookie': 'sid=s3ss10n-t1ck3t; HttpOnly' }).end(),
    '/': ({ headers }, response) =>
      response
        .writeHead(headers.cookie ? 200 : 401, { 'content-type': 'text/html' })
        .end(headers.cookie ? inside['/'] : '<input type="password">'),
  });
  const { page, sessionId } = await openTab(1, { site, path: '/enter' });
  await page.goto(site.url());
  await Promise.all([page.waitForEvent('pageerror'), page.getByRole('button').click()]);
  const logging = (expression) => ({ sessionId, logpoints: [{ file: 'app.js', line: 3, expression }] });
  expect((await agent.fail('trace_cause', logging('1)); alert((1'))).code).toBe('invalid_argument');
  const refused = agent.fail('trace_cause', logging("fetch('/pay')"));
  await panel.answer('Allow once');
  expect((await refused).code).toBe('borrowed_login');
  expect(site.requests).not.toContain('GET /pay');
  expect((await agent.call('trace_cause', logging('order.id'))).logs[0].hits).toEqual([
    { step: 2, value: 7 },
  ]);
});
