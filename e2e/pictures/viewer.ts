import { fileURLToPath } from 'node:url';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { test } from '../viewer/viewer-test';

const PICTURE = fileURLToPath(new URL('../../docs/images/viewer.png', import.meta.url));

test("the viewer, explaining the demo shop's bug", async ({ browser, shop, viewer }) => {
  const tab = await browser.context.newPage();
  await tab.setViewportSize({ width: 1000, height: 470 });
  await tab.goto(shop.url('/login'));
  await signIn(tab);
  await hitCheckoutBug(tab);
  // The shopper waits for a while, then reloads.
  await tab.waitForTimeout(1_200);
  await tab.reload();
  await tab.waitForTimeout(1_000);

  const page = await browser.context.newPage();
  await page.setViewportSize({ width: 1400, height: 860 });
  await page.goto(viewer.link({ session: 'latest' }));
  await page.getByRole('region', { name: 'Problems' }).getByRole('button', { name: 'TypeError' }).click();
  await page.locator('mark').waitFor();
  await page.locator('.room[aria-busy=false]').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: PICTURE, animations: 'disabled' });
});
