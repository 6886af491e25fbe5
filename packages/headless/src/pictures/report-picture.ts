import type { Page } from 'playwright-core';
import { within } from '../within';

const LIMIT_MS = 10_000;

/** The viewport as a JPEG small enough for a report of hundreds of pages. Undefined if the page does not paint. */
export function reportPicture(page: Page): Promise<Buffer | undefined> {
  return within(LIMIT_MS, page.screenshot({ type: 'jpeg', quality: 55, scale: 'css', caret: 'initial' }));
}
