import { messageOf, PeekError } from '@peek/protocol/errors';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { within } from '../within';
import { Sandbox } from './sandbox';
import { headlessSwitches } from './switches';

const CONNECT_TIMEOUT_MS = 20_000;
const ANSWER_LIMIT_MS = 20_000;
const HEARTBEAT_MS = 10_000;
/** How long one that failed is tried only after all the others. */
const REST_MS = 30_000;

const REMEDIES: [RegExp, string][] = [
  [/428|version mismatch/i, "The Playwright server's version is not peek's: run the one that peek installs."],
  [
    /executable doesn't exist/i,
    'The Playwright server has no browser: run `playwright install chromium` there, or start it with --unsafe and set PEEK_CHROMIUM to the path of its Chromium.',
  ],
];

interface Remote {
  endpoint: string;
  browser?: Promise<Browser>;
  /** Its contexts, with those that are being made. */
  load: number;
  usedAt: number;
  failedAt: number;
}

/** Browsers that run elsewhere. A context goes to the least busy one that answers. */
export class RemoteBrowsers {
  private readonly remotes: Remote[];
  private turn = 0;

  constructor(endpoints: string[]) {
    this.remotes = endpoints.map((endpoint) => ({ endpoint, load: 0, usedAt: 0, failedAt: 0 }));
  }

  async newContext(options: BrowserContextOptions): Promise<BrowserContext> {
    const rests = ({ failedAt }: Remote): number => Number(Date.now() - failedAt < REST_MS);
    const queue = this.remotes.toSorted(
      (a, b) => rests(a) - rests(b) || a.load - b.load || a.usedAt - b.usedAt,
    );
    let causes = '';
    for (const remote of queue) {
      remote.usedAt = ++this.turn;
      remote.load++;
      let browser: Browser | undefined;
      try {
        browser = await this.browserOf(remote);
        const context = await browser.newContext(options);
        return context.once('close', () => remote.load--);
      } catch (error) {
        remote.load--;
        if (browser && (await answers(browser))) throw error;
        remote.failedAt = Date.now();
        causes += messageOf(error);
      }
    }
    // An address can hold a token, and Playwright's message repeats it.
    throw new PeekError(
      'no_browser',
      'No browser answers at PEEK_BROWSER_ENDPOINT.',
      REMEDIES.find(([pattern]) => pattern.test(causes))?.[1] ??
        'Start one with --remote-debugging-port (http://host:port) or `playwright run-server` of the same version (ws://host:port/), or unset the variable.',
    );
  }

  /** Only disconnects: the browsers are the user's. */
  async close(): Promise<void> {
    await Promise.allSettled(this.remotes.map(async ({ browser }) => (await browser)?.close()));
  }

  private browserOf(remote: Remote): Promise<Browser> {
    if (remote.browser) return remote.browser;
    const connecting = connect(remote.endpoint);
    const forget = (): void => {
      if (remote.browser === connecting) Object.assign(remote, { browser: undefined, failedAt: Date.now() });
    };
    connecting.then((browser) => {
      // A machine that vanishes closes no connection.
      const heartbeat = setInterval(async () => {
        if (await answers(browser)) return;
        forget();
        await browser.close().catch(() => {});
      }, HEARTBEAT_MS).unref();
      browser.on('disconnected', () => {
        clearInterval(heartbeat);
        forget();
      });
    }, forget);
    remote.browser = connecting;
    return connecting;
  }
}

/** A dying browser closes its pages before it is known to be gone, so only asking it tells. */
export async function answers(browser: Browser): Promise<boolean> {
  const asking = browser.newBrowserCDPSession().then(async (session) => {
    await session.detach();
    return true;
  });
  return (await within(ANSWER_LIMIT_MS, asking)) ?? false;
}

async function connect(endpoint: string): Promise<Browser> {
  const { chromium } = await import('playwright-core');
  const timeout = CONNECT_TIMEOUT_MS;
  const overCdp = () => chromium.connectOverCDP(endpoint, { timeout });
  if (/^http|\/devtools\//i.test(endpoint)) return overCdp();
  // `playwright run-server` starts a browser for each connection, and with --unsafe heeds these.
  const overPlaywright = (chromiumSandbox: boolean) => {
    const launch = {
      args: headlessSwitches(),
      chromiumSandbox,
      executablePath: process.env.PEEK_CHROMIUM || undefined,
    };
    const headers = { 'x-playwright-launch-options': JSON.stringify(launch).replace(/[^ -~]/g, escaped) };
    return chromium.connect(endpoint, { timeout, headers });
  };
  // Hosted browsers offer CDP at plain ws addresses too, which look just like a Playwright server's.
  return new Sandbox()
    .start(overPlaywright)
    .catch((error: unknown) => overCdp().catch(() => Promise.reject(error)));
}

/** A header holds only ASCII. */
function escaped(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
