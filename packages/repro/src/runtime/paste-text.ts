import type { Page } from 'playwright-core';

/** Puts text on the browser's clipboard, unseen by the app, and pastes it where the focus is. */
export async function pasteText(page: Page, text: string) {
  const other = await page.context().browser()?.newPage();
  await other?.setContent('<textarea></textarea>');
  await other?.locator('textarea').fill(text);
  for (const key of ['ControlOrMeta+a', 'ControlOrMeta+c']) await other?.keyboard.press(key);
  await other?.close();
  await page.keyboard.press('ControlOrMeta+v');
}
