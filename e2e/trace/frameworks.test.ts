import { test as base, expect } from '../fixtures/test';
import { mark } from '../repro/mark';
import { APPS, serveApp } from './apps';

const appOf = (name) => [
  async ({ home }, use) => {
    const app = await serveApp(name, home);
    await use({ ...app, name });
    await app.close();
  },
  { scope: 'file' },
];

const test = base.extend({
  react: appOf('react'),
  vue: appOf('vue'),
  svelte: appOf('svelte'),
  /** Plants a fault, and does the app's first steps in a recorded tab. */
  hit: async ({ browser }, use) => {
    const tabs = [];
    await use(async (app, edit, steps = 0) => {
      const line = app.edit(...edit);
      const tab = await browser.open(app.url);
      tabs.push(tab);
      await tab.locator('li').first().waitFor();
      for (const step of APPS[app.name].steps.slice(0, steps)) await step(tab);
      return { tab, line, sessionId: await browser.sessionOf(tab) };
    });
    await Promise.all(tabs.map((tab) => tab.close()));
  },
});

const lineOf = (app, file, text) =>
  app
    .read(file)
    .split('\n')
    .findIndex((line) => line.includes(text)) + 1;

test('a wrong date leads to its helper, with its arguments and result', async ({
  svelte,
  hit,
  browser,
  agent,
}) => {
  const { tab, line, sessionId } = await hit(svelte, ['src/dates.js', 'days === 1', 'days <= 2']);
  await mark(browser, tab, 'li:last-child span');
  const renderedAt = { file: 'src/Task.svelte', line: lineOf(svelte, 'src/Task.svelte', '{dueText(') };
  const { element } = await agent.call('get_user_action_before_error', { sessionId });
  expect(element).toMatchObject({ component: 'Task', renderedAt });

  const logpoints = [{ file: 'src/Task.svelte', line: 12, expression: 'today' }];
  const reply = await agent.call('trace_cause', { sessionId, logpoints });
  expect(reply).toMatchObject({ verdict: 'reproduced', element: { renderedAt } });
  expect(reply.suspects[0]).toMatchObject({
    file: 'src/dates.js',
    line,
    function: 'dueText',
    args: { today: '2026-03-10', due: '2026-03-12' },
    returned: 'tomorrow',
  });
  expect(reply.logs[0].hits).toContainEqual({ step: 1, value: '2026-03-10' });
});

test("a sum of texts leads to the sum and the reply's field", async ({ vue, hit, agent }) => {
  const { sessionId } = await hit(vue, ['src/store.js', 'Number(row.amount)', 'row.amount']);
  const reply = await agent.call('trace_cause', { sessionId, selector: '#total' });
  expect(reply.suspects.slice(0, 2)).toMatchObject([
    { file: 'src/sums.js', function: 'totalOf', why: expect.stringContaining('as text') },
    { file: 'src/store.js', function: 'fromServer' },
  ]);
  expect(reply.origins).toContainEqual({
    kind: 'reply',
    request: 'GET /api/data',
    field: 'expenses[1].amount',
    value: '80',
  });
  expect(reply.element).toMatchObject({
    component: 'App',
    renderedAt: { file: 'src/App.vue', line: lineOf(vue, 'src/App.vue', 'id="total"') },
    state: { page: 0 },
  });
});

test('a dead click leads to the line at which its handler left', async ({ vue, hit, agent, peek }) => {
  const file = 'src/ExpenseForm.vue';
  const { sessionId } = await hit(vue, [file, 'parseAmount(amount.value)', 'amount.value'], 4);
  const line = lineOf(vue, file, 'isFinite');
  const explain = () => agent.call('get_user_action_before_error', { sessionId });
  await expect
    .poll(() => explain().then(({ element }) => element?.handler, String))
    .toMatchObject({ file, line: line - 2 });

  const reply = await agent.call('trace_cause', { sessionId, coverage: [file] });
  expect(reply.suspects[0]).toMatchObject({ file, line, function: 'save', locals: { value: '7,5' } });
  expect(reply.origins).toContainEqual({ kind: 'typed', step: 4, value: '7,5' });
  expect(reply.coverage[0]).toMatchObject({
    file,
    ran: { [line]: 1 },
    notRun: expect.arrayContaining([line + 1, line + 2]),
  });
  const { stdout } = await peek(['trace', sessionId, '--log', `${file}:${line}:value.length`]);
  expect(stdout).toMatch(/1\. src\/ExpenseForm\.vue:\d+ \(save\).*> \d+ \| +if \(!Number.*step 5 3/s);
});

test('a later throw leads to its locals, and to the handler that made the object', async ({
  vue,
  hit,
  agent,
}) => {
  const { tab, sessionId } = await hit(
    vue,
    ['src/store.js', /label: `.*`,/.exec(vue.read('src/store.js'))[0], ''],
    1,
  );
  await Promise.all([tab.waitForEvent('pageerror'), tab.getByLabel('Search').fill('cab')]);
  const { suspects } = await agent.call('trace_cause', { sessionId });
  expect(suspects.slice(0, 2)).toMatchObject([
    { file: 'src/App.vue', function: 'fits', args: { expense: { id: 101 } } },
    { file: 'src/store.js', function: 'duplicate', why: expect.stringContaining('with no label') },
  ]);
});

test("what a boundary logs leads to the child's line", async ({ react, hit, agent }) => {
  const { tab, line, sessionId } = await hit(react, ['src/Cart.jsx', 'line.title.to', 'line.name.to'], 1);
  await tab.getByText('Something went wrong').waitFor();
  const { suspects } = await agent.call('trace_cause', { sessionId });
  expect(suspects[0]).toMatchObject({ file: 'src/Cart.jsx', line, function: 'Line' });
  expect(suspects.map(({ file }) => file)).not.toContain('src/Boundary.jsx');
});

test('an empty field leads to the line that renders it, and a trace is the control of a fix', async ({
  react,
  hit,
  browser,
  agent,
}) => {
  const { tab, line, sessionId } = await hit(
    react,
    ['src/Cart.jsx', '{line.quantity}', "{line.quantity - 1 || ''}"],
    1,
  );
  await mark(browser, tab, '#lines input');
  const { element } = await agent.call('get_user_action_before_error', { sessionId });
  expect(element).toMatchObject({
    component: 'Line',
    renderedAt: { file: 'src/Cart.jsx', line },
    handler: { line: 5 },
  });
  const run = { sessionId, expect: [{ kind: 'value_equals', expected: '1' }] };
  const reply = await agent.call('trace_cause', run);
  expect(reply.suspects[0]).toMatchObject({ file: 'src/Cart.jsx', line });
  expect(reply.element).toMatchObject({ props: { line: { id: 'lamp' } }, handler: { line: 5 } });
  expect(reply.element.handler.code).not.toContain('__peek');
  react.edit();
  const fixed = await agent.call('rerun_session', run);
  expect(fixed.verdict, fixed.summary).toBe('fixed');
  expect(fixed.evidence.join()).toMatch(/reproduced the bug.*changed since: \/src\/Cart\.jsx\./);
});

test('a slow click leads to the line in the helper', async ({ react, hit, agent }) => {
  const quadratic = `const all = Array.from({ length: 25000 }, (_, at) => ({ at }));
  all.map((one) => all.findIndex((other) => other.at === one.at)); const known =`;
  const { line, sessionId } = await hit(react, ['src/cart.js', 'const known =', quadratic], 1);
  const explain = () => agent.call('get_user_action_before_error', { sessionId });
  await expect.poll(() => explain().then(({ element }) => element?.component, String)).toBe('Product');
  const { suspects } = await agent.call('trace_cause', { sessionId });
  expect(suspects[0]).toMatchObject({ file: 'src/cart.js', line: line + 1, function: 'addLine' });
});
