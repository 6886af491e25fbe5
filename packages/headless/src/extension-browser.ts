import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, PeekError } from '@peek/protocol/errors';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { distPath } from '@peek/store/paths';
import type { BrowserContext, Page, ViewportSize } from 'playwright-core';
import { localSandbox } from './browsers/sandbox';
import { findChromium } from './find-chromium';
import { LEAN_SWITCHES } from './lean-switches';

const START_TIMEOUT_MS = 60_000;

export interface ExtensionBrowserOptions {
  /** The profile's folder. Register the host in it first, with `installManifests`. */
  userDataDir: string;
  headless: boolean;
  env?: NodeJS.ProcessEnv;
  /** The back/forward cache, which Playwright turns off since it cannot drive a restored page. */
  pageCache?: boolean;
  /** Further command-line switches. */
  args?: string[];
  /** By default a headed page fills its window. */
  viewport?: ViewportSize;
}

/** Runs in a page of the extension's own origin. */
declare const chrome: { scripting: { getRegisteredContentScripts(): Promise<unknown[]> } };

/** A browser with the extension loaded. Once this resolves, a page is recorded from its first script. */
export async function openExtensionBrowser(options: ExtensionBrowserOptions): Promise<BrowserContext> {
  const extension = distPath('extension');
  const context = await launch(extension, options);
  try {
    const probe = await context.newPage();
    if (!(await entersExtension(probe))) {
      // Branded Chrome ignores --load-extension.
      const browser = await context.browser()?.newBrowserCDPSession();
      await browser?.send('Extensions.loadUnpacked', { path: extension });
    }
    await untilRecorderIsRegistered(probe);
    await probe.close();
    return context;
  } catch (error) {
    await context.close();
    throw new PeekError(
      'extension_not_loaded',
      `The browser did not load the extension: ${messageOf(error).split('\n')[0]}`,
      'A policy may forbid unpacked extensions in this browser. Set PEEK_CHROMIUM to another one, such as Chromium.',
    );
  }
}

async function launch(
  extension: string,
  { userDataDir, headless, env, pageCache, args = [], viewport }: ExtensionBrowserOptions,
): Promise<BrowserContext> {
  const { chromium } = await import('playwright-core');
  const executablePath = await findChromium();
  try {
    return await localSandbox.start((chromiumSandbox) =>
      chromium.launchPersistentContext(userDataDir, {
        executablePath,
        headless,
        env,
        chromiumSandbox,
        colorScheme: headless ? undefined : null,
        viewport: viewport ?? (headless ? undefined : null),
        ignoreDefaultArgs: ['--disable-extensions', ...(pageCache ? ['--disable-back-forward-cache'] : [])],
        args: [
          `--load-extension=${extension}`,
          '--enable-unsafe-extension-debugging',
          ...(headless ? LEAN_SWITCHES : []),
          ...args,
        ],
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      }),
    );
  } catch (error) {
    const message = messageOf(error);
    if (/ProcessSingleton|already in use|existing browser session/i.test(message)) {
      throw new PeekError(
        'profile_in_use',
        `A browser is already running on the profile ${userDataDir}.`,
        'Use that browser, or close it first.',
      );
    }
    throw new PeekError(
      'browser_failed',
      `${executablePath} did not start: ${message.split('\n')[0]}`,
      headless
        ? 'Set PEEK_CHROMIUM to a browser that starts on this machine.'
        : 'Without a display, add --headless. Otherwise set PEEK_CHROMIUM to a browser that starts on this machine.',
    );
  }
}

function entersExtension(page: Page): Promise<boolean> {
  return page.goto(`chrome-extension://${EXTENSION_ID}/manifest.json`).then(
    () => true,
    () => false,
  );
}

async function untilRecorderIsRegistered(probe: Page): Promise<void> {
  const deadline = Date.now() + START_TIMEOUT_MS;
  const waitFor = async (condition: () => Promise<boolean>): Promise<void> => {
    while (!(await condition())) {
      if (Date.now() > deadline) throw new Error(`it did not start within ${START_TIMEOUT_MS / 1000} s.`);
      await sleep(50);
    }
  };
  await waitFor(async () => probe.url().startsWith('chrome-extension:') || entersExtension(probe));
  await waitFor(() =>
    probe.evaluate(async () => (await chrome.scripting.getRegisteredContentScripts()).length > 0),
  );
}
