import assert from 'node:assert/strict';
import { openDb } from '@peek/store/db';
import { listSessions } from '@peek/store/sessions';
import { keepLocal } from '../checks/keep-local';
import { openBrowser } from '../fixtures/browser';
import { json, serveSite } from '../fixtures/site';
import { APP_FLOWS } from './app-flows';
import { openPlainBrowser, openTimedTab } from './page-cost';

const REQUESTS = 100;

/** What the extension costs a site that is off: on the page's main thread, and in the whole browser for each request. */
export default async function ({ home, measure, row }) {
  const site = keepLocal(await serveSite({ '/blank': '', '/api': json({}) }));
  const plain = await openPlainBrowser(home);
  const browser = await openBrowser(home);
  try {
    await browser.setSite(site.origin, { level: 0 });
    const none = await openTimedTab(plain, site);
    const off = await openTimedTab(browser.context, site);
    const onBoth = (work) =>
      measure({ none: () => work(none), off: () => work(off) }, { rounds: 7, warmUp: 1 });

    const app = await onBoth(({ visit }) => visit(APP_FLOWS['SB Admin with DataTables']));
    row('Main-thread time of an app, beside no extension', app.off, { reference: app.none, maxRatio: 1.05 });

    const request = await onBoth(async ({ page }) => {
      const before = await browserCpuMs(page);
      await page.evaluate(async (count) => {
        for (let n = 0; n < count; n++) await (await fetch('/api')).json();
      }, REQUESTS);
      return ((await browserCpuMs(page)) - before) / REQUESTS;
    });
    row("All the browser's CPU time for one request", request.off, { reference: request.none });

    const db = openDb({ readonly: true });
    assert.deepEqual(listSessions(db, { asOwner: true }), []);
    db.close();
  } finally {
    await Promise.all([browser.close(), plain.close(), site.close()]);
  }
}

async function browserCpuMs(page) {
  const cdp = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  await cdp.detach();
  return processInfo.reduce((total, { cpuTime }) => total + cpuTime * 1000, 0);
}
