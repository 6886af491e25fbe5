import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { findChromium } from '@peek/headless/find-chromium';
import { installManifests } from '@peek/host/manifests';
import { distPath } from '@peek/store/paths';
import { chromium } from 'playwright-core';
import { vi } from 'vitest';
import { openPanel } from '../fixtures/panel';
import { expect, test } from '../fixtures/test';

/** Playwright makes every tab look visible, so it joins this browser only to set it up, and can leave. */
async function startPlainBrowser(home) {
  const userDataDir = join(home.dir, 'plain');
  installManifests({ userDataDir, peekHome: home.peekHome });
  const switches = [
    'headless',
    'no-sandbox',
    'no-first-run',
    'disable-background-networking',
    'disable-component-update',
    'host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    'remote-debugging-port=0',
    'enable-unsafe-extension-debugging',
    `user-data-dir=${userDataDir}`,
    `load-extension=${distPath('extension')}`,
  ];
  const child = spawn(await findChromium(), [...switches.map((each) => `--${each}`), 'about:blank'], {
    env: home.env,
  });
  let said = '';
  child.stderr.on('data', (chunk) => {
    said += chunk;
  });
  const [endpoint] = await vi.waitUntil(() => /ws:\/\/\S+(?=\s)/.exec(said), 60_000);
  const [context] = (await chromium.connectOverCDP(endpoint)).contexts();
  context.setDefaultTimeout(60_000);
  return { context, close: () => child.kill() && once(child, 'exit') };
}

test('input and screenshots work in a tab that is truly hidden, which stays in the background', async ({
  home,
  agent,
  serve,
  onTestFinished,
}) => {
  const browser = await startPlainBrowser(home);
  onTestFinished(browser.close);
  const site = await serve();
  const page = await browser.context.newPage();
  await page.goto(site.url('/consent/account.html'));
  const sessionId = await vi.waitUntil(
    async () => (await agent.call('list_recent_sessions')).sessions[0]?.id,
    { timeout: 60_000, interval: 200 },
  );
  const panel = await openPanel(browser, page);
  await panel.choose(page, 4);
  const front = await browser.context.newPage();
  await front.goto(site.url('/actions/second.html'));
  await front.bringToFront();
  await page.evaluate(() => {
    addEventListener('visibilitychange', () => fetch(`/state/${document.visibilityState}`));
    addEventListener('click', () => fetch(`/seen/${query.value}/${reached}`));
  });
  await browser.context.browser().close();
  const visibility = () => site.requests.findLast((request) => request.includes('/state/'));
  await expect.poll(visibility).toBe('GET /state/hidden');

  const { images } = await agent.call('execute_action', {
    sessionId,
    actions: [
      { type: 'type', selector: '#query', value: 'Mïlk!' },
      { type: 'click', selector: '#save' },
      { type: 'screenshot' },
      { type: 'screenshot', selector: '#save' },
    ],
  });
  expect(site.requests).toContain(`GET ${encodeURI('/seen/Mïlk!/save')}`);
  expect(images).toHaveLength(2);
  expect(images[1].length).toBeLessThan(images[0].length);
  await expect.poll(visibility).toBe('GET /state/hidden');
});
