import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import axe from 'axe-core';
import { keepLocal } from '../checks/keep-local';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { serveSite } from '../fixtures/site';
import { megabytesUnder } from './megabytes-under';

const APPS = {
  'SB Admin 2, tables': '/npm/startbootstrap-sb-admin-2/tables.html',
  'SB Admin 2, dashboard': '/npm/startbootstrap-sb-admin-2/index.html',
};

/** A table of 30,000 elements and text nodes, whose last row has pale text. */
function largePage() {
  const row = (n) =>
    `<tr><td>${n}</td><td><a href="/orders/${n}">Order ${n}</a></td><td><span class="state">Paid</span></td><td>${n * 3} EUR</td><td>Oslo</td><td><button>Refund</button></td></tr>`;
  const rows = Array.from({ length: 30_000 / 16 }, (_unused, n) => row(n)).join('');
  return `<!doctype html><html lang="en"><title>Orders</title><style>tr:nth-child(odd) { background: #eee } .state { background: #cfc }</style>
    <main><h1>Orders</h1><table>${rows}<tr><td id="pale" style="color: #bbb">Total</td></tr></table></main>`;
}

/** Times `work`. What the server does after its reply must not count against the next variant. */
const thenRest = (work) => async () => {
  const start = performance.now();
  await work();
  const elapsed = performance.now() - start;
  await pause(500);
  return elapsed;
};

/** run_checks through a real MCP client, on moments that the extension recorded. */
export default async function ({ home, measure, row }) {
  const site = keepLocal(await serveSite({ '/large': largePage() }));
  const browser = await openBrowser(home);
  const agent = await connectAgent(home);
  const record = async (path) => {
    const tab = await browser.open(site.url(path));
    await tab.evaluate(() => document.fonts.ready.then(() => {}));
    return { tab, moment: { sessionId: await browser.sessionOf(tab), ts: Date.now() } };
  };
  try {
    for (const [name, path] of Object.entries(APPS)) {
      const { tab, moment } = await record(path);
      const check = async () => assert((await agent.call('run_checks', moment)).counts.error > 0);
      const { checks, inARow, axeAlone } = await measure(
        {
          checks: thenRest(check),
          async inARow() {
            await check();
            return thenRest(check)();
          },
          // As its Playwright integration runs it: injected, then run with its defaults.
          axeAlone: thenRest(async () => {
            await tab.evaluate(axe.source);
            assert((await tab.evaluate(() => window.axe.run())).violations.length > 0);
          }),
        },
        { rounds: 9, warmUp: 1 },
      );
      row(`Default checks on a past moment beside axe-core on the live page: ${name}`, checks, {
        reference: axeAlone,
        maxRatio: 2,
      });
      row('The same, straight after another call', inARow, { reference: axeAlone });
      await tab.close();
    }

    const { tab, moment } = await record('/large');
    await tab.close();
    let peak = 0;
    const sampler = setInterval(() => {
      peak = Math.max(peak, megabytesUnder(agent.pid));
    }, 500);
    const start = performance.now();
    const { findings, skipped } = await agent
      .call('run_checks', moment)
      .finally(() => clearInterval(sampler));
    row('Default checks on a page of 30,000 nodes', (performance.now() - start) / 1_000, {
      unit: 's',
      under: 55,
    });
    row('Peak memory of the server and its browser meanwhile', peak, { unit: 'MB', under: 1_024 });
    row('Checks that ran out of time', skipped.filter(({ reason }) => /time ran out/i.test(reason)).length, {
      unit: 'checks',
      under: 1,
    });
    assert(findings.some(({ selector }) => selector === '#pale'));
  } finally {
    await Promise.all([agent.close(), browser.close(), site.close()]);
  }
}
