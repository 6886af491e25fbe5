import { openBrowser } from '../fixtures/browser';
import { test as base } from '../fixtures/test';
import { startViewer } from './start-viewer';

/** The browser has the extension, as a user's has. It resolves no name, so that a fault cannot reach a recorded host. */
export const test = base.extend({
  browser: [
    async ({ home }, use) => {
      const browser = await openBrowser(home, {
        args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
        viewport: { width: 1280, height: 800 },
      });
      await browser.context.grantPermissions(['clipboard-read', 'clipboard-write']);
      await use(browser);
      await browser.close();
    },
    { scope: 'file' },
  ],
  viewer: [
    async ({ home }, use) => {
      const viewer = await startViewer(home);
      await use(viewer);
      viewer.stop();
    },
    { scope: 'file' },
  ],
  /** Opens the viewer or an exported file, with the page's own errors and every request that it makes. */
  open: async ({ browser }, use) => {
    const pages = [];
    await use(async (url) => {
      const page = await browser.context.newPage();
      pages.push(page);
      const [errors, requests] = [[], []];
      page.on('pageerror', (error) => errors.push(error.message));
      // A request that the page's policy stops is announced, but never routed.
      await page.route(/^https?:/, (route) => {
        requests.push(new URL(route.request().url()));
        return route.continue();
      });
      await page.goto(url);
      const drawn = () => page.locator('.room[aria-busy=false]').waitFor();
      const slider = page.getByRole('slider');
      return {
        page,
        errors,
        requests,
        drawn,
        slider,
        replay: page.frameLocator('iframe:first-child'),
        problems: page.getByRole('region', { name: 'Problems' }),
        details: page.getByRole('region', { name: 'Details' }),
        pane: page.getByRole('tabpanel'),
        seconds: async () => Number(await slider.getAttribute('aria-valuenow')),
        async copy(label) {
          const button = page.getByRole('button', { name: label });
          await button.click();
          await button.locator('..').getByText('Copied', { exact: true }).waitFor();
          return page.evaluate(() => navigator.clipboard.readText());
        },
      };
    });
    await Promise.all(pages.map((page) => page.close()));
  },
});
