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

/** A browser that Playwright launches shows every tab as visible, so this one is started by hand and joined. */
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
  const [context] = (await chromium.connectOverCDP(endpoint, { noDefaults: true })).contexts();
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
  const visibility = () => page.evaluate(() => document.visibilityState);
  await expect.poll(visibility).toBe('hidden');

  const { images } = await agent.call('execute_action', {
    sessionId,
    actions: [
      { type: 'type', selector: '#query', value: 'Mïlk?' },
      { type: 'click', selector: '#save' },
      { type: 'screenshot' },
      { type: 'screenshot', selector: '#save' },
    ],
  });
  expect(await page.evaluate('[query.value, reached]')).toEqual(['Mïlk?', ['save']]);
  expect(images).toHaveLength(2);
  expect(images[1].length).toBeLessThan(images[0].length);
  await expect.poll(visibility).toBe('hidden');
});
