import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build, transformSync } from 'esbuild';
import { createServer } from 'vite';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';

const APP = {
  'index.html':
    '<!doctype html><title>Cart</title><button>Apply coupon</button><p role="status"></p><script type="module" src="/src/main.ts"></script>',
  'node_modules/tiny-flow/index.js': 'export function run(step, input) {\n  return [step(input)];\n}\n',
  'src/main.ts': `import { run } from 'tiny-flow';
import { discountOf } from './coupon';

const applyCoupon = async (): Promise<void> => {
  document.querySelector('p').textContent = 'Checking your coupon';
  const reply = await fetch('/api/coupon', { method: 'POST', body: '{"coupon":"SAVE20"}' });
  run(discountOf, await reply.json());
};

document.querySelector('button').addEventListener('click', applyCoupon);
`,
  'src/coupon.ts': `interface Reply {
  offer: { percent: number };
}

export function discountOf(reply: Reply): number {
  return reply.offer.percent / 100;
}
`,
};
const refusal = json(
  { trace: Array(200).fill('at handler (server.js)'), message: 'That coupon has expired' },
  422,
);

function writeApp(root, heading = '') {
  for (const [path, text] of Object.entries(APP)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path.endsWith('.ts') ? heading + text : text);
  }
}

async function serveBundle(root, serve, options) {
  const rebuild = async (heading) => {
    writeApp(root, heading);
    await build({
      absWorkingDir: root,
      entryPoints: ['src/main.ts'],
      outfile: 'app.js',
      bundle: true,
      minify: true,
      ...options,
    });
  };
  await rebuild();
  const site = await serve(
    { '/': APP['index.html'].replace('/src/main.ts', '/app.js'), '/api/coupon': refusal },
    { root },
  );
  return { url: site.url(), rebuild, close: site.close };
}

async function serveVite(root) {
  writeApp(root);
  const api = {
    name: 'api',
    configureServer: (server) => void server.middlewares.use('/api/coupon', refusal),
  };
  const vite = await createServer({
    root,
    configFile: false,
    logLevel: 'silent',
    plugins: [api],
    optimizeDeps: { include: ['tiny-flow'] },
    server: { host: '127.0.0.1', port: 0, watch: null },
  });
  await vite.listen();
  const rebuild = (heading) => {
    writeApp(root, heading);
    vite.environments.client.moduleGraph.invalidateAll();
  };
  return { url: vite.resolvedUrls.local[0], rebuild, close: () => vite.close() };
}

const SERVERS = {
  'an external map': (root, serve) => serveBundle(root, serve, { sourcemap: true }),
  'an inline map': (root, serve) => serveBundle(root, serve, { sourcemap: 'inline' }),
  "Vite's dev server": serveVite,
};

async function hitBug(page) {
  await Promise.all([page.waitForEvent('pageerror'), page.getByRole('button').click()]);
}

test.for(Object.keys(SERVERS))(
  'one call names the click, the reply and the source line of each build, from %s that is gone',
  async (name, { home, browser, agent, serve }) => {
    const app = await SERVERS[name](join(home.dir, name.replace(/\W/g, '')), serve);
    const page = await browser.open(app.url);
    const sessionId = await browser.sessionOf(page);
    const explain = (errorId) => agent.call('get_user_action_before_error', { sessionId, errorId });
    const line = async () =>
      (await explain()).error?.frames[0]?.file.endsWith('coupon.ts') && (await explain()).error.code;
    await hitBug(page);
    await expect.poll(line).toContain('> 6 |   return reply.offer.percent');
    const firstId = (await explain()).error.id;
    await app.rebuild('console.debug("second build");\n\n');
    await page.reload();
    await hitBug(page);
    await expect.poll(line).toContain('8 |   return reply.offer.percent');
    await page.close();
    await app.close();

    const reply = await explain(firstId);
    expect(reply.nextCursor).toBeUndefined();
    expect(reply.summary).toMatch(
      /reading 'percent'.*src\/coupon.ts:6 \(discountOf\).*after the click on button "Apply coupon".*after POST \S+\/api\/coupon answered 422/,
    );
    expect(reply.error).toMatchObject({
      frames: [
        { file: 'src/coupon.ts', line: 6, function: 'discountOf' },
        { file: 'src/main.ts', line: 7, function: 'applyCoupon' },
      ],
      libraryFrames: 1,
      code: expect.stringContaining('> 6 |   return reply.offer.percent / 100;'),
    });
    expect(reply.requests.at(-1)).toMatchObject({
      status: 422,
      after: reply.actions.at(-1).id,
      requestBody: '{"coupon":"SAVE20"}',
      responseBody: expect.stringMatching(/^{"message":"That coupon has expired"/),
    });
    expect(reply.domChanges).toContainEqual(
      expect.objectContaining({ type: 'text', after: 'Checking your coupon' }),
    );
    const { errors } = await agent.call('get_session_console_errors', { sessionId });
    expect(errors[0].frames[0]).toMatchObject({ file: 'src/coupon.ts', line: 8 });
  },
);

test("with no map it gives the script's own lines", async ({ browser, agent, serve }) => {
  const site = await serve({
    '/': '<!doctype html>\n<button onclick="pay()">Pay</button>\n<script>\nfunction pay() {\n  basket.total();\n}\n</script>',
  });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  await hitBug(page);
  await expect
    .poll(async () => (await agent.call('get_user_action_before_error', { sessionId })).error)
    .toMatchObject({
      frames: [{ file: site.url(), line: 5, function: 'pay' }, { line: 2 }],
      code: expect.stringContaining('> 5 |   basket.total();'),
    });
});

test("finds a module that ran with eval in its bundle, and after a hot update in that, as webpack's dev builds have it", async ({
  browser,
  agent,
  serve,
}) => {
  const name = 'webpack-internal:///./src/pay.js';
  const bundle = (heading) => {
    const source = `${heading}window.pay = (basket) => {\n  return basket.total;\n};`;
    const { code } = transformSync(source, {
      sourcefile: 'webpack://shop/./src/pay.js',
      sourcemap: 'inline',
      minify: true,
    });
    const text = `(() => {\neval(${JSON.stringify(`{${code}//# sourceURL=${name}\n\n}`)});\n})();`;
    return (_request, response) => response.writeHead(200, { 'content-type': 'text/javascript' }).end(text);
  };
  const site = await serve({
    '/': '<!doctype html><script src="/main.js"></script><button onclick="pay()">Pay</button>',
    '/main.js': bundle(''),
    '/main.1.hot-update.js': bundle('\n\n\n'),
  });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  const place = async (args) =>
    (await agent.call('get_user_action_before_error', { sessionId, ...args })).error?.frames[0];
  await hitBug(page);
  await expect.poll(place).toMatchObject({ file: 'src/pay.js', line: 2 });
  await page.addScriptTag({ url: '/main.1.hot-update.js' });
  await hitBug(page);
  await expect.poll(place).toMatchObject({ file: 'src/pay.js', line: 5 });
  const rerun = await agent.call('rerun_session', { sessionId });
  await expect
    .poll(() => place({ sessionId: rerun.sessionId }))
    .toMatchObject({ file: 'src/pay.js', line: 2 });
});

const QUIET = `const [orders, , , sort] = document.querySelectorAll('button');
orders.onclick = () => fetch('/graphql', { method: 'POST', body: '{"query":"{ orders { id } }"}' });

function sortRows() {
  for (const end = performance.now() + 300; performance.now() < end; );
  sort.title = 'Sorted';
}
sort.addEventListener('click', sortRows);
`;

test('notices what throws nothing', async ({ home, browser, agent, serve }) => {
  const root = join(home.dir, 'quiet');
  await build({
    stdin: { contents: QUIET, sourcefile: 'table.js', resolveDir: root },
    outfile: join(root, 'app.js'),
    bundle: true,
    minify: true,
    sourcemap: true,
  });
  const site = await serve(
    {
      '/': '<!doctype html><button>Orders</button><button>Export</button><button>Retry</button><button>=Sort()</button><input aria-label="Search"><script src="/app.js"></script>',
      '/graphql': json({ data: null, errors: [{ message: 'Not allowed to read orders' }] }),
    },
    { root },
  );
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  const call = (tool, args) => agent.call(tool, { sessionId, ...args });
  const problem = (kind, more) =>
    expect
      .poll(async () => (await call('get_session_summary')).problems)
      .toContainEqual(expect.objectContaining({ kind, ...more }));
  const named = (name) => ({ target: expect.objectContaining({ role: 'button', name }) });

  await page.getByText('Orders').click();
  await problem('failed-request', { count: 1 });
  await page.getByText('Orders').click();
  await problem('failed-request', {
    count: 2,
    message: expect.stringContaining('Not allowed to read orders'),
  });
  const explained = await call('get_user_action_before_error');
  expect(explained.summary).toMatch(
    /^POST .*answered 200 with the GraphQL error.*after the click on button "Orders"/,
  );
  const [failed] = (await call('get_session_network_errors')).requests;
  expect(await call('get_request', { requestId: failed.id })).toMatchObject({
    status: 200,
    requestBody: expect.stringContaining('orders'),
    responseBody: expect.stringContaining('Not allowed'),
  });

  await page.getByLabel('Search').click();
  await page.getByText('Export').click();
  await problem('dead-click', named('Export'));
  await page.getByText('Retry').click({ clickCount: 5 });
  await problem('rage-click', named('Retry'));
  await page.getByText('Sort').click();
  await problem('slow-interaction', named('=Sort()'));
  expect(
    JSON.stringify((await call('get_session_summary')).problems.filter(({ kind }) => kind === 'dead-click')),
  ).not.toContain('Search');

  const sorting = async () =>
    (await call('get_performance')).interactions.find(({ target }) => target?.name === '=Sort()');
  await expect
    .poll(sorting)
    .toMatchObject({ script: { file: expect.stringMatching(/table\.js$/), line: 4, function: 'sortRows' } });
  expect((await sorting()).processingMs).toBeGreaterThanOrEqual(290);
  const { vitals, percentiles, content } = await call('get_performance', { format: 'csv' });
  expect(vitals).toMatchObject([{ url: site.url(), fcp: expect.any(Number), ttfb: expect.any(Number) }]);
  expect(percentiles.max).toBeGreaterThanOrEqual(290);
  expect(content).toContain(",button,'=Sort(),");
  expect((await agent.call('get_performance', { url: site.url() })).vitals).toMatchObject([
    { url: site.url(), ttfb: expect.any(Number) },
  ]);
});
