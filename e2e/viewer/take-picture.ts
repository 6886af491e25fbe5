/** `pnpm docs:picture`: records the demo shop's bug, and saves the viewer's explanation of it for the README. */

import { fileURLToPath } from 'node:url';
import { startShop } from '@peek/cli/demo/shop-server';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { openExtensionBrowser } from '@peek/headless/extension-browser';
import { installManifests } from '@peek/host/manifests';
import { createHome } from '../fixtures/home';
import { startViewer } from './start-viewer';

const PICTURE = fileURLToPath(new URL('../../docs/images/viewer.png', import.meta.url));

const home = createHome();
const userDataDir = `${home.dir}/profile`;
installManifests({ userDataDir, peekHome: home.peekHome });
const shop = await startShop();
const browser = await openExtensionBrowser({ userDataDir, headless: true, env: home.env });
const viewer = await startViewer(home);
try {
  const tab = await browser.newPage();
  await tab.setViewportSize({ width: 1000, height: 470 });
  await tab.goto(shop.url('/login'));
  await signIn(tab);
  await hitCheckoutBug(tab);
  // The shopper waits for a while, then reloads.
  await tab.waitForTimeout(1_200);
  await tab.reload();
  await tab.waitForTimeout(1_000);

  const page = await browser.newPage();
  await page.setViewportSize({ width: 1400, height: 860 });
  await page.goto(viewer.link({ session: 'latest' }));
  await page.getByRole('region', { name: 'Problems' }).getByRole('button', { name: 'TypeError' }).click();
  await page.locator('mark').waitFor();
  await page.locator('.room[aria-busy=false]').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: PICTURE, animations: 'disabled' });
} finally {
  viewer.stop();
  await Promise.all([browser.close(), shop.close()]);
  home.remove();
}
