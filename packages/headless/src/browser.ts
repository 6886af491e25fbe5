import { messageOf, PeekError } from '@peek/protocol/errors';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { closeWhenIdle } from './browsers/close-when-idle';
import { browserEndpoints } from './browsers/endpoints';
import { answers, RemoteBrowsers } from './browsers/remote-browsers';
import { demandedSandbox, isSandboxRefusal, localSandbox } from './browsers/sandbox';
import { headlessSwitches } from './browsers/switches';
import { confinement } from './confinement';
import { findChromium } from './find-chromium';
import { hasDisplay } from './has-display';
import { letHeapGrow } from './heap';

/** Nothing can listen on port 0, so whatever is sent through this ends there, its name unresolved. */
export const NO_NETWORK = { server: 'http://127.0.0.1:0' };

/** At most two run: the usual one, and one with windows. */
const browsers = new Map<'headless' | 'headed', Promise<Browser>>();
let remotes: RemoteBrowsers | undefined;

/** A fresh context on the shared browser, which starts on first need and again after a crash. */
export async function newContext({
  headed = false,
  ...asked
}: BrowserContextOptions & { headed?: boolean } = {}): Promise<BrowserContext> {
  const options = { ...asked, ...confinedOptions(asked) };
  const endpoints = browserEndpoints();
  if (endpoints.length > 0) {
    remotes ??= new RemoteBrowsers(endpoints);
    const context = await remotes.newContext(options);
    // It fails only if the browser is gone, which the caller learns from its next step.
    if (confinement()) await context.addInitScript(removeWebRtc).catch(() => {});
    return context;
  }
  const browser = await sharedBrowser(headed);
  try {
    return await browser.newContext(options);
  } catch (error) {
    // A browser that has only just died, or been closed as idle, still looked alive a moment ago.
    const current = await sharedBrowser(headed);
    if (current === browser) throw error;
    return current.newContext(options);
  }
}

/** Whether Chromium has its sandbox on this machine, for a browser that another program is to start. */
export async function hasSandbox(): Promise<boolean> {
  if ((demandedSandbox() ?? localSandbox.on) === undefined) await (await launch(false)).close();
  return demandedSandbox() ?? localSandbox.on ?? true;
}

/** Whether a context ran on a remote browser that has been lost since. */
export async function lostItsBrowser(context: BrowserContext): Promise<boolean> {
  const browser = context.browser();
  return remotes !== undefined && browser !== null && !(await answers(browser));
}

/** A browser that the user started is only disconnected from. */
export async function closeBrowser(): Promise<void> {
  await remotes?.close();
  await Promise.allSettled([...browsers.values()].map(async (browser) => (await browser).close()));
}

/** Every context is made here, so none in a confined process has a way round the guard, or saves a file. */
function confinedOptions({ proxy }: BrowserContextOptions): BrowserContextOptions {
  const guard = confinement();
  if (!guard) return {};
  return {
    // Chromium would otherwise connect to loopback and link-local addresses by itself.
    proxy: { server: proxy === NO_NETWORK ? proxy.server : guard.url, bypass: '<-loopback>' },
    acceptDownloads: false,
  };
}

/** Runs in the page. A browser that others started may lack the switch that keeps WebRTC to the proxy. */
function removeWebRtc(): void {
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection'])
    Reflect.deleteProperty(globalThis, name);
}

function sharedBrowser(headed: boolean): Promise<Browser> {
  const kind = headed ? 'headed' : 'headless';
  const known = browsers.get(kind);
  if (known) return known;
  const started = launch(headed);
  const forget = (): void => void (browsers.get(kind) === started && browsers.delete(kind));
  started.then((browser) => {
    browser.on('disconnected', forget);
    if (confinement()) closeWhenIdle(browser, forget);
  }, forget);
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
  // A shared server closes its browser when idle, and should then be small again.
  if (!confinement()) letHeapGrow();
  return localSandbox
    .start((chromiumSandbox) =>
      chromium.launch({
        executablePath,
        headless: !headed,
        args: headed ? [] : headlessSwitches(),
        // For what the browser does outside any context.
        proxy: confinement() && NO_NETWORK,
        chromiumSandbox,
        handleSIGINT: false,
        handleSIGTERM: false,
        handleSIGHUP: false,
      }),
    )
    .catch((error: unknown) => {
      if (demandedSandbox() && isSandboxRefusal(error))
        throw new PeekError(
          'no_browser',
          "PEEK_CHROMIUM_SANDBOX demands Chromium's sandbox, which cannot start here.",
          'Run peek as a user other than root on a system that allows user namespaces, or unset the variable.',
        );
      throw new PeekError(
        'no_browser',
        `${executablePath} did not start: ${messageOf(error).split('\n')[0]}`,
        'Check that it runs from a terminal, or set PEEK_CHROMIUM to another Chromium-family browser.',
      );
    });
}
