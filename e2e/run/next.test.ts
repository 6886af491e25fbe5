import { connectAgent } from '../fixtures/agent';
import { until } from '../fixtures/browser';
import { test as base, expect } from '../fixtures/test';
import { copyApp, startServer } from './servers';

const NEXT = ['next', 'dev', '-H', '127.0.0.1', '-p', '0'];

const test = base.extend({
  next: [
    async ({ home }, use) => {
      const app = copyApp('next');
      const server = await startServer(home, app.dir, NEXT);
      await use({ ...app, ...server });
      await server.stop();
      app.remove();
    },
    { scope: 'file' },
  ],
  /** A tab on a page that React has taken over. */
  open: async ({ browser, next }, use) => {
    let tab;
    await use(async (path) => {
      tab = await browser.open(next.origin + path);
      await tab.waitForFunction(() =>
        Object.keys(document.querySelector('h1') ?? {}).some((key) => key.startsWith('__reactProps')),
      );
      return tab;
    });
    await tab?.close();
  },
});

/** The two calls after the explanation, with the edit between them. */
async function fix(agent, edit, isServed) {
  const generated = await agent.call('generate_playwright_repro');
  expect(generated.verdict, generated.summary).toBe('reproduced');
  const { sessionId } = generated;
  edit();
  await until(isServed);
  const rerun = await agent.call('rerun_session', { sessionId });
  expect(rerun.verdict, rerun.summary).toBe('fixed');
}

test('a server action that throws', async ({ next, open, agent, home }) => {
  const tab = await open('/cart');
  await tab.getByLabel('Coupon').fill('WINTER');
  await Promise.all([tab.waitForEvent('pageerror'), tab.getByText('Apply').click()]);
  const file = 'app/cart/actions.js';
  const at = next.at(file, 'coupon.percent');
  const reply = await agent.call('get_user_action_before_error');
  expect(reply.error.frames[0]).toMatchObject({ ...at, file: expect.stringContaining(file) });
  expect(reply.server).toContainEqual(
    expect.objectContaining({ join: 'exact', frames: [expect.objectContaining(at)] }),
  );
  expect(JSON.stringify([reply.requests, reply.domChanges])).not.toMatch(/__nextjs|_rsc|Issue|Rendering/);

  // In the project, the map beside the chunk gives the line with no help from the server.
  const inProject = await connectAgent({ ...home, dir: next.dir });
  const { errors } = await inProject.call('get_session_console_errors').finally(inProject.close);
  expect(errors[0].frames[0]).toMatchObject({ file, line: at.line });
  const built = () => tab.waitForEvent('console', (line) => line.text().includes('[Fast Refresh]'));
  let rebuilt;
  await fix(
    agent,
    () => {
      rebuilt = Promise.race([built(), tab.waitForEvent('load')]);
      next.edit(file, 'coupon.percent', 'coupon?.percent ?? 0');
    },
    () => rebuilt,
  );
});

test('a route handler that logs, and answers an opaque 500', async ({ next, open, agent }) => {
  const tab = await open('/orders');
  await tab.getByText('Load', { exact: true }).click();
  await tab.getByText('Please try later').waitFor();
  const file = 'app/api/orders/route.js';
  const reply = await agent.call('get_user_action_before_error');
  expect(reply.error.frames[0]).toMatchObject({ ...next.at(file, 'order.lines'), function: 'totalOf' });
  expect(reply.summary).toMatch(/server logged "Could not list orders TypeError.*route\.js:4 /);
  await fix(
    agent,
    () => next.edit(file, 'order.lines', '(order.lines ?? [])'),
    async () => (await fetch(`${next.origin}/api/orders`)).ok,
  );
});

test('a hydration mismatch', async ({ next, open, agent }) => {
  const tab = await open('/today');
  await expect.poll(() => tab.pageErrors()).toHaveLength(1);
  const file = 'app/today/greeting.jsx';
  const { summary, error } = await agent.call('get_user_action_before_error');
  expect(summary).toMatch(
    /^Hydration mismatch in Greeting's <p>: the server rendered "the server", and the browser "your browser"/,
  );
  expect(error.frames[0]).toMatchObject(next.at(file, '<p>'));
  const says = async () => (await (await fetch(`${next.origin}/today`)).text()).includes('here');
  await fix(agent, () => next.edit(file, /typeof window.*;/, "'here';"), says);
});

test("the default checks leave out a dev server's timings, and search advice behind a login", async ({
  open,
  agent,
}) => {
  await open('/enter');
  const { findings, skipped } = await agent.call('run_checks');
  const worth = findings.filter(({ severity }) => severity !== 'info').map(({ check }) => check);
  expect(worth).toEqual(['low-contrast-real', 'canvas-alternative']);
  expect(skipped.map(({ check }) => check)).toEqual(expect.arrayContaining(['performance', 'seo']));
  const named = await agent.call('run_checks', { checks: ['seo'] });
  expect(named.findings.map(({ check }) => check)).toContain('meta-description');
});

test('a build error is the subject, with its file', async ({ next, open, agent }) => {
  const tab = await open('/orders');
  const file = 'app/orders/page.jsx';
  const { line } = next.at(file, 'const load =');
  next.edit(file, 'const load =', 'const load = =');
  await tab.getByText('Build Error').waitFor();
  const { subject, error } = await agent.call('get_user_action_before_error');
  expect(subject.message).toMatch(/^The build failed: .*Expression expected/);
  expect(error).toMatchObject({
    frames: [{ file: expect.stringContaining(file), line }],
    code: expect.stringContaining('= ='),
  });
});
