import type { Page } from 'playwright-core';

/** Has the app put its data back, and gives the reply's status. */
export async function resetData(page: Page, method: string, url: string): Promise<number> {
  const status = (await page.request.fetch(url, { method, maxRedirects: 0 })).status();
  if (status >= 400) throw new Error(`The reset answered ${status}.`);
  return status;
}
