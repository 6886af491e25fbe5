import { messageOf, PeekError } from '@peek/protocol/errors';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { findChromium } from './find-chromium';
import { hasDisplay } from './has-display';
import { LEAN_SWITCHES } from './lean-switches';

const CONNECT_TIMEOUT_MS = 10_000;

/** At most two run: the usual one, and one with windows. */
const browsers = new Map<'headless' | 'headed', Promise<Browser>>();

/** A fresh context on the shared browser, which starts on first need and again after a crash. */
export async function newContext({
  headed = false,
  ...options
}: BrowserContextOptions & { headed?: boolean } = {}): Promise<BrowserContext> {
  const browser = await sharedBrowser(headed);
  try {
    return await browser.newContext(options);
  } catch (error) {
    // A browser that has only just died still looked alive a moment ago.
    if (browser.isConnected()) throw error;
    return (await sharedBrowser(headed)).newContext(options);
  }
}

/** A browser that the user started is only disconnected from. */
export async function closeBrowser(): Promise<void> {
  await Promise.allSettled([...browsers.values()].map(async (browser) => (await browser).close()));
}

function sharedBrowser(headed: boolean): Promise<Browser> {
  const endpoint = process.env.PEEK_BROWSER_ENDPOINT?.trim();
  const kind = headed && !endpoint ? 'headed' : 'headless';
  const known = browsers.get(kind);
  if (known) return known;
  const started = endpoint ? connect(endpoint) : launch(headed);
  const forget = (): void => void browsers.delete(kind);
  started.then((browser) => browser.on('disconnected', forget), forget);
  browsers.set(kind, started);
  return started;
}

async function launch(headed: boolean): Promise<Browser> {
  if (headed && !hasDisplay()) {
    throw new PeekError(
      'no_display',
      'A headed session needs a display, and neither DISPLAY nor WAYLAND_DISPLAY is set.',
      "Leave out headed, or pass DISPLAY on in the MCP server's configuration.",
    );
  }
  const { chromium } = await import('playwright-core');
  const executablePath = await findChromium();
  return chromium
    .launch({
      executablePath,
      headless: !headed,
      args: headed ? [] : LEAN_SWITCHES,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    })
    .catch((error: unknown) => {
      throw new PeekError(
        'no_browser',
        `${executablePath} did not start: ${messageOf(error).split('\n')[0]}`,
        'Check that it runs from a terminal, or set PEEK_CHROMIUM to another Chromium-family browser.',
      );
    });
}

async function connect(endpoint: string): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const options = { timeout: CONNECT_TIMEOUT_MS };
  const overCdp = () => chromium.connectOverCDP(endpoint, options);
  try {
    // Hosted browsers offer CDP at plain ws addresses too, which look just like a Playwright server's.
    return await (/^http|\/devtools\//.test(endpoint)
      ? overCdp()
      : chromium.connect(endpoint, options).catch(overCdp));
  } catch {
    // The address can hold a token, and Playwright's message repeats it.
    throw new PeekError(
      'no_browser',
      'No browser answers at PEEK_BROWSER_ENDPOINT.',
      'Start one with --remote-debugging-port (http://host:port) or `playwright run-server` of the same version (ws://host:port/), or unset the variable.',
    );
  }
}
