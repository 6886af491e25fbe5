import { fileURLToPath } from 'node:url';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { connectAgent } from '../fixtures/agent';
import { openPanel } from '../fixtures/panel';
import { test } from '../fixtures/test';

const PICTURE = fileURLToPath(new URL('../../docs/images/panel.png', import.meta.url));
const WIDTH = 420;

test("the real side panel, as an agent asks to try the demo shop's checkout", async ({
  home,
  browser,
  shop,
}) => {
  const agent = await connectAgent(home, { name: 'Your agent' });
  const page = await browser.open(shop.url());
  const panel = await openPanel(browser, page);
  await panel.page.setViewportSize({ width: WIDTH, height: 1_400 });
  await signIn(page);
  await hitCheckoutBug(page);
  await panel.choose(page, 3);
  await panel.page.locator('.feed li', { hasText: 'TypeError' }).waitFor();
  const asking = agent.fail('execute_action', {
    sessionId: await browser.sessionOf(page),
    reason: 'See whether other coupons fail too',
    actions: [{ type: 'fill', role: 'textbox', name: 'Coupon', value: 'WELCOME10' }],
  });
  await panel.prompt.getByRole('button', { name: 'Allow once' }).click({ trial: true });
  const { y, height } = await panel.page.locator('section:has(.feed)').boundingBox();
  await panel.page.screenshot({ path: PICTURE, clip: { x: 0, y: 0, width: WIDTH, height: y + height + 10 } });
  await panel.answer('Deny');
  await asking;
  await agent.close();
});
