import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { startShop } from '@peek/cli/demo/shop-server';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { createHome } from '../fixtures/home';
import { openPanel } from '../fixtures/panel';

/** Takes docs/images/panel.png: the real side panel, as an agent asks to try the demo shop's broken checkout. */

const folder = new URL('../../docs/images/', import.meta.url);
const WIDTH = 420;

const home = createHome();
const shop = await startShop();
const browser = await openBrowser(home);
const agent = await connectAgent(home, { name: 'claude-code' });
try {
  const page = await browser.open(shop.url());
  const panel = await openPanel(browser, page);
  await panel.page.setViewportSize({ width: WIDTH, height: 1_400 });
  await signIn(page);
  await hitCheckoutBug(page);
  await panel.choose(page, 3);
  await panel.page.locator('.feed li', { hasText: 'TypeError' }).waitFor();
  const asking = agent.fail('execute_action', {
    sessionId: await browser.sessionOf(page),
    reason: 'See whether checkout works without the coupon',
    actions: [{ type: 'fill', role: 'textbox', name: 'Coupon', value: '' }],
  });
  await panel.prompt.getByRole('button', { name: 'Allow once' }).click({ trial: true });
  const { y, height } = await panel.page
    .locator('section', { has: panel.page.locator('.feed') })
    .boundingBox();
  mkdirSync(folder, { recursive: true });
  const path = fileURLToPath(new URL('panel.png', folder));
  await panel.page.screenshot({ path, clip: { x: 0, y: 0, width: WIDTH, height: y + height + 9 } });
  await panel.answer('Deny');
  await asking;
} finally {
  await Promise.all([agent.close(), browser.close(), shop.close()]);
  home.remove();
}
