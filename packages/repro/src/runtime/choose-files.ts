import type { FileChooser, Page } from 'playwright-core';

/** Answers the next file dialog, which the step after this one opens. */
export async function chooseFiles(page: Page, files: Parameters<FileChooser['setFiles']>[0]) {
  page.once('filechooser', (chooser) => chooser.setFiles(files).catch(() => {}));
  // The browser has been told to hand the dialog over once this returns.
  await page.evaluate('0');
}
