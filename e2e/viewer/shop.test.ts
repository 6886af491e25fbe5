import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { startShop } from '@peek/cli/demo/shop-server';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { runPeek } from '../fixtures/cli';
import { describe, expect } from '../fixtures/test';
import { test as base } from './viewer-test';

const test = base.extend({
  /** The demo shop's bug, recorded and exported. The shop is gone by the time that it is replayed. */
  bug: [
    async ({ browser, home, viewer }, use) => {
      const shop = await startShop();
      const tab = await browser.open(shop.url('/login'));
      await signIn(tab);
      await hitCheckoutBug(tab);
      await tab.reload();
      const session = await browser.sessionOf(tab);
      const file = join(home.dir, 'bug.html');
      const exported = await runPeek(home, ['sessions', 'export', session, '--out', file, '--json']);
      await tab.close();
      await shop.close();
      await use({
        session,
        exported: JSON.parse(exported.stdout),
        viewer: viewer.link({ session }),
        file: pathToFileURL(file).href,
      });
    },
    { scope: 'file' },
  ],
});

describe.each(['viewer', 'file'])('the %s', (kind) => {
  test('explains an error at its moment, and hands it on', async ({ bug, open }) => {
    const { page, replay, problems, details, pane, copy, errors, requests } = await open(bug[kind]);
    await replay.getByText('Password').waitFor();

    await problems.getByRole('button', { name: 'TypeError' }).click();
    expect(await details.locator('mark').textContent()).toContain('reply.order.number');
    expect(await details.textContent()).toMatch(/src\/checkout\.js:\d+.*Place order.*has expired/s);
    await expect.poll(() => replay.getByLabel('Coupon').inputValue()).toBe('SPRING20');
    const order = replay.locator('button', { hasText: 'Place order' });
    expect(await order.evaluate((button) => getComputedStyle(button).borderRadius)).not.toBe('0px');
    const [button, pointer] = [await order.boundingBox(), await page.locator('.pointer').boundingBox()];
    expect(Math.abs(pointer.y + pointer.height / 2 - (button.y + button.height / 2))).toBeLessThan(10);
    await expect.poll(() => pane.locator('.now').textContent()).toContain('/api/checkout');
    const names = await page.locator('.lane').first().boundingBox();
    expect((await page.locator('.playhead').boundingBox()).y).toBeGreaterThanOrEqual(names.y + names.height);

    expect(await copy('Copy Playwright test')).toMatch(/@playwright\/test.*SPRING20.*Place order/s);
    expect(await copy('Copy prompt')).toContain(`"sessionId":"${bug.session}","errorId":"console-`);
    const link = await copy('Copy link');

    await pane.getByRole('button', { name: '/api/checkout' }).click();
    await details.getByText('Response headers').waitFor();
    expect(await details.textContent()).toMatch(/422.*SPRING20.*has expired.*content-type/is);
    expect(errors).toEqual([]);
    expect(requests.filter(({ pathname }) => kind === 'file' || !pathname.startsWith('/__peek__/'))).toEqual(
      [],
    );

    const linked = await open(link);
    await linked.details.locator('mark').waitFor();
    await linked.replay.getByText('Placing your order').waitFor();
  });

  test("passes peek's own checks", async ({ bug, agent }) => {
    const { error } = await agent.call('get_user_action_before_error', { sessionId: bug.session });
    const { startedAt } = await agent.call('get_session_summary', { sessionId: bug.session });
    const url = `${bug[kind].split('#')[0]}#session=${bug.session}&t=${(error.ts - startedAt) / 1_000}&row=${error.id}`;
    const { sessionId } = await agent.call('open_session', { url, viewport: '1400x860' });
    const check = async (shown, options) => {
      await expect
        .poll(async () => (await agent.call('get_dom_snapshot', { sessionId, format: 'text' })).content)
        .toContain(shown);
      const checks = ['visual', 'accessibility'];
      const { findings, skipped } = await agent.call('run_checks', {
        sessionId,
        checks,
        maxChars: 60_000,
        ...options,
      });
      expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
      // The recorded page is no part of the viewer's interface.
      expect(skipped.filter(({ reason }) => !reason.includes('in a frame'))).toEqual([]);
    };
    await check('reply.order.number');
    await agent.call('configure_session', { sessionId, colorScheme: 'dark' });
    await check('reply.order.number', { viewport: kind === 'file' ? 'mobile' : undefined });
    await agent.call('close_session', { sessionId });
  });
});

test('plays across page loads, and is driven by keyboard', async ({ bug, open }) => {
  const { page, replay, slider, details, seconds, drawn } = await open(bug.viewer);
  await replay.getByText('Password').waitFor();
  await page.getByLabel('Speed').selectOption('16');
  await slider.press('Space');
  await page.getByRole('button', { name: 'Play', exact: true }).waitFor();
  await drawn();
  expect(await seconds()).toBe(Number(await slider.getAttribute('aria-valuemax')));
  await replay.getByText('Your basket').first().waitFor({ state: 'attached' });

  await slider.press('Home');
  await drawn();
  expect([await seconds(), await replay.getByText('Your basket').count()]).toEqual([0, 0]);
  // A busy machine adds slow interactions to the problems.
  const nextProblem = () => slider.press('n').then(() => page.locator('.mark.chosen').getAttribute('title'));
  await expect.poll(nextProblem).toContain('TypeError');
  await details.locator('mark').waitFor();
  await page.getByRole('tab', { name: 'Network' }).press('ArrowLeft');
  await page.getByRole('tabpanel', { name: 'Console' }).getByText('TypeError').waitFor();
});

test('lists and searches sessions, and is never recorded itself', async ({
  bug,
  viewer,
  open,
  agent,
  peek,
}) => {
  const { page, replay } = await open(viewer.url);
  await page.getByRole('searchbox').fill('no such words');
  await page.getByText('No session matches').waitFor();
  await page.getByRole('searchbox').fill('place order');
  await page.getByRole('link', { name: '1 error' }).click();
  await replay.getByText('Password').waitFor();

  const { sessions } = JSON.parse((await peek(['sessions', 'list', '--json'])).stdout);
  expect(sessions.map(({ id }) => id)).toEqual([bug.session]);
  const { findings } = await agent.call('run_checks', {
    url: viewer.url,
    checks: ['visual', 'accessibility'],
  });
  expect(findings).toEqual([]);
});

test('an export says what it holds', ({ bug }) => {
  expect(bug.exported).toMatchObject({ format: 'html', holds: expect.stringContaining('page text') });
});
