import type { Page } from 'playwright-core';

/** The latest other tab or popup that is at such a path. */
export async function findTab(page: Page, path: RegExp) {
  for (const deadline = Date.now() + 10_000; Date.now() < deadline; ) {
    const isThere = (tab: Page) => tab !== page && path.test(new URL(tab.url()).pathname);
    const tab = page.context().pages().findLast(isThere);
    if (tab) return tab;
    await new Promise((done) => setTimeout(done, 50));
  }
  throw new Error(`No tab opened at ${path}.`);
}

/** Does a step there, which may well close it. */
export async function inTab(page: Page, path: RegExp, step: (tab: Page) => Promise<unknown>) {
  const tab = await findTab(page, path);
  await tab.waitForLoadState();
  await step(tab).catch((error) => {
    if (!tab.isClosed()) throw error;
  });
}
