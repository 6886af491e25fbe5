import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { findChromium } from './find-chromium';

let shared: Promise<Browser> | undefined;

/** A fresh context on the shared browser, which starts on first need and again after a crash. */
export async function newContext(options: BrowserContextOptions = {}): Promise<BrowserContext> {
  shared ??= launch().catch((error: unknown) => {
    shared = undefined;
    throw error;
  });
  return (await shared).newContext(options);
}

export async function closeBrowser(): Promise<void> {
  await (await shared?.catch(() => undefined))?.close();
}

async function launch(): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const browser = await chromium.launch({
    executablePath: await findChromium(),
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });
  return browser.on('disconnected', () => {
    shared = undefined;
  });
}
