import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@peek/protocol/errors';
import type { LoginState } from '../login/login-state';
import { maskResult } from './mask-result';

/** A process of its own, since Lighthouse is large, keeps global state and can crash. It takes one job and sends one answer. */

export interface LighthouseJob {
  /** Lighthouse's main module. */
  entry: string;
  url: string;
  executablePath: string;
  args: string[];
  desktop: boolean;
  login: LoginState;
}

export type LighthouseAnswer = { html: string; json: string; finalUrl: string } | { failure: string };

/** As much of Puppeteer's browser, which comes with Lighthouse, as is used here. */
interface Browser {
  newPage(): Promise<{ evaluateOnNewDocument(script: unknown, ...args: unknown[]): Promise<unknown> }>;
  setCookie(...cookies: unknown[]): Promise<void>;
  close(): Promise<void>;
}

let launched: Promise<Browser> | undefined;

async function audit({ entry, url, executablePath, args, desktop, login }: LighthouseJob) {
  const { default: lighthouse, desktopConfig, generateReport } = await import(pathToFileURL(entry).href);
  const puppeteer = createRequire(entry)('puppeteer-core');
  // Over a pipe, so that no other program can reach a browser that holds a login.
  launched = puppeteer.launch({
    executablePath,
    args,
    pipe: true,
  }) as Promise<Browser>;
  const browser = await launched;
  const { origin } = new URL(url);
  const { cookies, origins } = login.storageState;
  const page = await browser.newPage();
  await browser.setCookie(...cookies);
  await page.evaluateOnNewDocument(
    (own: string, ...areas: LoginState['sessionStorage'][]) => {
      if (location.origin !== own) return;
      for (const [at, area] of [localStorage, sessionStorage].entries())
        for (const { name, value } of areas[at] ?? []) area.setItem(name, value);
    },
    origin,
    origins.find((stored) => stored.origin === origin)?.localStorage ?? [],
    login.sessionStorage,
  );
  const flags = { enableErrorReporting: false };
  const { lhr } = await lighthouse(url, flags, desktop ? desktopConfig : undefined, page);
  const masked = maskResult(lhr, login);
  return {
    html: generateReport(masked, 'html'),
    json: generateReport(masked, 'json'),
    finalUrl: lhr.finalDisplayedUrl,
  };
}

process.once('message', async (job: LighthouseJob) => {
  const answer: LighthouseAnswer = await audit(job).catch((error) => ({ failure: messageOf(error) }));
  if (process.connected) process.send?.(answer);
});

process.once('disconnect', async () => {
  await launched?.then((browser) => browser.close()).catch(() => {});
  process.exit();
});
