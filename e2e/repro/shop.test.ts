import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHOP_LOGIN, startShop } from '@peek/cli/demo/shop-server';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { test as base, expect } from '../fixtures/test';
import { runSpecs } from './run-specs';

const test = base.extend({
  /** A shopper hit the checkout bug and reloaded. */
  story: [
    async ({ browser, home }, use) => {
      const shop = await startShop();
      const from = Date.now();
      const page = await browser.open(shop.url());
      await signIn(page);
      await hitCheckoutBug(page);
      await page.reload();
      const storageState = join(home.dir, 'state.json');
      await browser.context.storageState({ path: storageState });
      const sessionId = await browser.sessionOf(page);
      await use({ shop, from, sessionId, run: { sessionId, storageState, allowDestructive: true } });
      await shop.close();
    },
    { scope: 'file' },
  ],
});

test.beforeEach(({ story }) => story.shop.unfix());

test("after a reload and a rebuild, one call names the click, the server's reply and the source line", async ({
  story,
  agent,
}) => {
  const { shop, sessionId } = story;
  await agent.call('get_session_summary', { sessionId });
  shop.fix('front-end');
  const { error, actions, requests } = await agent.call('get_user_action_before_error', { sessionId });
  expect(error.frames[0]).toMatchObject({ file: 'src/checkout.js', line: 14, function: 'showConfirmation' });
  expect(error.code).toMatch(/> 14 \|.*reply\.order\.number/);
  expect(actions).toContainEqual(
    expect.objectContaining({ type: 'click', target: expect.objectContaining({ name: 'Place order' }) }),
  );
  expect(requests.at(-1)).toMatchObject({
    status: 422,
    responseBody: '{"error":"The coupon SPRING20 has expired."}',
  });
});

test('the generated test fails before the fix and passes after it, on either side, and the rerun agrees', async ({
  story,
  agent,
  home,
}) => {
  const { shop, run } = story;
  const { verdict, code, path } = await agent.call('generate_playwright_repro', {
    ...run,
    path: 'tests/checkout.spec.ts',
  });
  expect(verdict).toBe('reproduced');
  expect(readFileSync(path, 'utf8')).toBe(code);
  expect(code).toContain("page.goto('/basket')");
  expect(code).not.toContain(home.dir);
  expect(code.indexOf('the recorded bug happened again')).toBeLessThan(code.indexOf('function '));

  const before = await agent.call('rerun_session', run);
  expect(before).toMatchObject({ verdict: 'reproduced', network: 'live', newErrors: [] });
  const { error } = await agent.call('get_user_action_before_error', { sessionId: before.sessionId });
  expect(error).toMatchObject({ id: before.error.id, frames: [{ line: 14 }, {}] });

  for (const side of ['front-end', 'server']) {
    shop.unfix();
    shop.fix(side);
    expect(await runSpecs(home, { code }, { extension: side === 'server' ? 'js' : 'ts' })).toEqual({
      code: 'passed',
    });
    expect(await agent.call('rerun_session', run)).toMatchObject({ verdict: 'fixed', newErrors: [] });
  }
});

test('a login wall is never taken for a fix', async ({ story, agent }) => {
  const { sessionId, shop } = story;
  shop.fix('server');
  const args = { sessionId, allowDestructive: true };
  const [rerun, generated] = await Promise.all([
    agent.call('rerun_session', args),
    agent.call('generate_playwright_repro', args),
  ]);
  expect(rerun).toMatchObject({
    verdict: 'diverged',
    divergence: { step: 1, reason: 'the page asks for a login' },
  });
  expect(rerun.divergence.remedy).toContain('storageState');
  expect(rerun.images).toHaveLength(1);
  expect(generated.verdict).toBe('diverged');
  expect(generated.divergence).toEqual(rerun.divergence);
  expect(generated.code).toContain('This test needs a login');
});

test('"Place order" is not pressed again without leave', async ({ story, agent }) => {
  const { shop, run } = story;
  shop.fix('server');
  const orders = shop.orders.length;
  const args = { ...run, allowDestructive: undefined, network: 'live' };
  const { verdict, divergence, steps } = await agent.call('rerun_session', args);
  expect(verdict).toBe('diverged');
  expect(divergence).toMatchObject({
    action: 'click button "Place order"',
    remedy: expect.stringContaining('allowDestructive'),
  });
  expect(steps.map(({ status }) => status)).toEqual(['done', 'done', 'stopped']);
  expect(await agent.call('generate_playwright_repro', args)).toMatchObject({
    verdict: 'unverified',
    next: expect.stringContaining('allowDestructive'),
  });
  expect(await agent.call('rerun_session', { ...args, network: undefined })).toMatchObject({
    verdict: 'reproduced',
    next: expect.stringContaining('not one to the server'),
    network: 'recorded',
  });
  expect(shop.orders).toHaveLength(orders);
});

test('from the login on, against another server, with the password given as a secret', async ({
  story,
  agent,
  shop: other,
}) => {
  const args = {
    sessionId: story.sessionId,
    from: story.from,
    baseUrl: other.origin,
    allowDestructive: true,
  };
  other.fix('server');
  expect(await agent.call('rerun_session', args)).toMatchObject({
    verdict: 'diverged',
    secrets: ['PEEK_SECRET_PASSWORD'],
  });
  const reply = await agent.call('rerun_session', {
    ...args,
    secrets: { password: SHOP_LOGIN.password },
    video: true,
    checks: ['seo'],
  });
  expect(reply.verdict).toBe('fixed');
  expect(other.orders).toEqual([{ number: 1041, total: 51 }]);
  expect(JSON.stringify(reply)).not.toContain(SHOP_LOGIN.password);
  expect(readFileSync(reply.video).subarray(0, 64).includes('webm')).toBe(true);
  expect(reply.findings.map(({ category }) => category)).toContain('seo');
});

test('the commands do the same in a terminal', async ({ story, peek }) => {
  const { sessionId, run } = story;
  const why = await peek(['why', sessionId]);
  expect(why.stdout).toMatch(/src\/checkout\.js:14.*click button "Place order".*422/s);
  const repro = await peek(['repro', sessionId, '--no-verify']);
  expect(repro.stdout).toMatch(/^import \{ expect, test \} from '@playwright\/test';/m);
  const rerun = await peek([
    'rerun',
    sessionId,
    '--storage-state',
    run.storageState,
    '--allow-destructive',
    '--json',
  ]);
  expect(rerun.code).toBe(1);
  expect(JSON.parse(rerun.stdout).verdict).toBe('reproduced');
});

test('a project gives the commands their address and login', async ({
  story,
  agent,
  peek,
  home,
  shop: other,
}) => {
  await agent.call('manage_project', {
    operation: 'create',
    name: 'staging',
    baseUrl: other.origin,
    auth: { type: 'form', username: SHOP_LOGIN.email, password: SHOP_LOGIN.password },
  });
  const args = [story.sessionId, '--project', 'staging', '--allow-destructive'];
  const { stdout: code } = await peek(['repro', ...args]);
  expect(code).toContain(other.origin);
  expect(code).not.toContain(home.dir);
  other.fix('server');
  expect(await peek(['rerun', ...args])).toMatchObject({ code: 0, stdout: expect.stringContaining('Fixed') });
  expect(other.orders).toHaveLength(1);
  const moved = await startShop();
  expect(await runSpecs(home, { code })).toEqual({ code: 'passed' });
  expect((await runSpecs(home, { code }, { use: { baseURL: moved.origin } })).code).toContain(
    `${moved.origin}/login`,
  );
  await moved.close();
});

test('a test of the login is verified with its secret, and never holds it', async ({ story, agent }) => {
  const reply = await agent.call('generate_playwright_repro', {
    sessionId: story.sessionId,
    from: story.from,
    secrets: { password: SHOP_LOGIN.password },
    allowDestructive: true,
  });
  expect(reply).toMatchObject({
    verdict: 'reproduced',
    code: expect.stringContaining('PEEK_SECRET_PASSWORD'),
  });
  expect(JSON.stringify(reply)).not.toContain(SHOP_LOGIN.password);
});
