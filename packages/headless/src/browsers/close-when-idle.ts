import type { Browser } from 'playwright-core';

const IDLE_MS = 30_000;

/** Chromium keeps some of the memory of its busiest moment, which a server that runs for months should give back. */
export function closeWhenIdle(browser: Browser, beforeClosing: () => void): void {
  const idle = setTimeout(() => {
    if (browser.contexts().length > 0) return;
    beforeClosing();
    browser.close().catch(() => {});
  }, IDLE_MS).unref();
  browser.on('context', (context) => context.once('close', () => idle.refresh()));
  browser.once('disconnected', () => clearTimeout(idle));
}
