import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '@peek/headless/find-chromium';
import { LEAN_SWITCHES } from '@peek/headless/lean-switches';
import lighthouse, { desktopConfig } from 'lighthouse';
import { chromium } from 'playwright-core';
import { keepLocal } from '../checks/keep-local';
import { connectAgent } from '../fixtures/agent';
import { serveSite } from '../fixtures/site';

/** Both load the URL afresh in a browser that is already running, with their own code already loaded. */
export default async function ({ home, measure, row }) {
  const site = keepLocal(await serveSite());
  const url = site.url('/npm/startbootstrap-sb-admin-2/index.html');
  const agent = await connectAgent(home);
  const profile = join(home.dir, 'lighthouse');
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: await findChromium(),
    args: [...LEAN_SWITCHES, '--remote-debugging-port=0'],
    viewport: null,
  });
  const port = Number.parseInt(readFileSync(join(profile, 'DevToolsActivePort'), 'utf8'), 10);
  try {
    const { checks, audit } = await measure(
      {
        checks: async () => assert((await agent.call('run_checks', { url })).counts.error > 0),
        async audit() {
          const { lhr } = await lighthouse(url, { port, enableErrorReporting: false }, desktopConfig);
          assert(lhr.categories.accessibility.score > 0 && lhr.categories.performance.score > 0);
        },
      },
      { rounds: 5, warmUp: 1 },
    );
    row('Default checks on a URL, beside Lighthouse: SB Admin 2, dashboard', checks, {
      reference: audit,
      maxRatio: 0.333,
    });
  } finally {
    await Promise.all([agent.close(), browser.close(), site.close()]);
  }
}
