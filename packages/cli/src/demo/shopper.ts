import type { Page } from 'playwright-core';
import { SHOP_LOGIN } from './shop-server';

/** What the person does in the demo shop. */

export async function signIn(page: Page): Promise<void> {
  await page.getByLabel('Email').fill(SHOP_LOGIN.email);
  await page.getByLabel('Password').fill(SHOP_LOGIN.password);
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('heading', { name: 'New this week' }).waitFor();
  await page.waitForLoadState();
}

/** From the catalogue to a checkout that hangs, past the dialog and the toast that have visual faults. */
export async function hitCheckoutBug(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Spring offer' }).click();
  // A reader's pace: a state that lasts no time at all was never seen.
  await page.waitForTimeout(700);
  await page.getByRole('button', { name: 'Got it' }).click();
  await page.getByRole('listitem').filter({ hasText: 'Round teapot' }).getByRole('button').click();
  await page.getByRole('status').waitFor({ state: 'detached' });
  await page.getByRole('link', { name: 'Basket' }).click();
  await page.waitForURL('**/basket');
  await page.getByLabel('Coupon').fill('SPRING20');
  await Promise.all([
    page.waitForEvent('pageerror'),
    page.getByRole('button', { name: 'Place order' }).click(),
  ]);
}

/** On the postage page, up to a sum that is wrong. */
export async function hitPostageBug(page: Page): Promise<void> {
  await page.getByLabel('Send to').focus();
  await page.keyboard.press('ArrowDown');
  await page.getByRole('button', { name: 'Work it out' }).click();
  await page.getByText('€46').waitFor();
}
