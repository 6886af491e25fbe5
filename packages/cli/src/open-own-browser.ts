import { localSandbox } from '@peek/headless/browsers/sandbox';
import { openExtensionBrowser } from '@peek/headless/extension-browser';
import { flushTabs } from '@peek/host/flush';
import { installManifests } from '@peek/host/manifests';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { isLoopback, webOrigin } from '@peek/protocol/origins';
import { openDb } from '@peek/store/db';
import { ensurePrivateDir, ownProfileDir, peekHomeDir } from '@peek/store/paths';
import type { BrowserContext } from 'playwright-core';
import { progress } from './output';

/** Runs until the user closes the browser or interrupts. */
export async function openOwnBrowser(address: string | undefined, headless: boolean): Promise<void> {
  const url = address && urlOf(address);
  const userDataDir = ensurePrivateDir(ownProfileDir());
  installManifests({ userDataDir });
  const interrupted = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  const env = { ...process.env, PEEK_HOME: peekHomeDir() };
  const context = await openExtensionBrowser({ userDataDir, headless, env });
  if (!headless && !localSandbox.on)
    progress('Chromium runs without its sandbox here. Open only sites that you trust in this window.');
  const ended = Promise.race([interrupted, new Promise((resolve) => context.once('close', resolve))]);
  try {
    if (!headless) await handOver(context);
    const page = context.pages()[0] ?? (await context.newPage());
    // A dev server that is not up yet is no reason to close the window.
    if (url)
      await page.goto(url, { waitUntil: 'commit' }).catch((error) => {
        const reason = /net::\w+/.exec(messageOf(error))?.[0] ?? 'it did not answer';
        const failure = new PeekError(
          'navigation_failed',
          `${url} did not load: ${reason}.`,
          'Check that its server is running.',
        );
        if (headless) throw failure;
        progress(failure.message);
      });
    progress(
      `${url && isLoopback(url) ? `Recording ${url}` : 'Pages on localhost are recorded; turn any other site on in the side panel'}. ${headless ? 'Press' : 'Close the browser or press'} Ctrl-C to stop.`,
    );
    await ended;
    await storeLatestEvents();
  } finally {
    await context.close();
  }
}

/** Left to itself, Playwright dismisses every dialog and throws downloads away. */
async function handOver(context: BrowserContext): Promise<void> {
  context.on('dialog', () => {});
  const browser = await context.browser()?.newBrowserCDPSession();
  await browser?.send('Browser.setDownloadBehavior', { behavior: 'default' });
}

async function storeLatestEvents(): Promise<void> {
  const db = openDb({ readonly: true });
  await flushTabs(db).finally(() => db.close());
}

function urlOf(address: string): string {
  const scheme = isLoopback(`http://${address}`) ? 'http' : 'https';
  const url = address.includes('://') ? address : `${scheme}://${address}`;
  if (webOrigin(url)) return new URL(url).href;
  throw new PeekError(
    'invalid_argument',
    `"${address}" is not an http or https address.`,
    'Give one such as http://localhost:3000.',
  );
}
