import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { serveSite } from '../fixtures/site';
import { BARE_RRWEB, openPlainBrowser, openTimedTab } from './page-cost';

const REBUILDS = 20;
/** Long enough for the recorder to see calm and take its new snapshot, which is counted. */
const CALM_MS = 1_500;

/** 1,000 rows, each of 10 nodes. */
async function rebuildTable(times) {
  for (let turn = 1; turn <= times; turn++) {
    document.querySelector('tbody').innerHTML = Array.from(
      { length: 1_000 },
      (_, n) =>
        `<tr><td>Turn ${turn}</td><td>Order ${n}</td><td>${n * turn} EUR</td><td><b>Open</b></td></tr>`,
    ).join('');
    await new Promise(requestAnimationFrame);
  }
}

/** The main-thread time that recording adds to a page which rebuilds a 10,000-node table in each frame. */
export default async function ({ home, measure, row }) {
  const site = await serveSite({ '/blank': '', '/': '<table><tbody></tbody></table>' });
  const plain = await openPlainBrowser(home);
  const browser = await openBrowser(home);
  const agent = await connectAgent(home);
  async function burst(context, script) {
    const { page, visit } = await openTimedTab(context, site, script);
    const ms = await visit({
      path: '/',
      async use() {
        await page.evaluate(rebuildTable, REBUILDS);
        await sleep(CALM_MS);
      },
    });
    await page.close();
    return ms;
  }
  async function recordedBurst() {
    const ms = await burst(browser.context);
    const { gaps } = await agent.call('get_session_summary');
    assert.match(JSON.stringify(gaps), /faster than it can be recorded/);
    const { changes, present = [] } = await agent.call('query_dom_history', { text: `Turn ${REBUILDS}` });
    assert(changes.length + present.length > 0);
    return ms;
  }
  try {
    const { none, bare, peek } = await measure(
      {
        none: () => burst(plain),
        bare: () => burst(plain, BARE_RRWEB),
        peek: recordedBurst,
      },
      { rounds: 5, warmUp: 0 },
    );
    const added = ({ median, low, high }) => ({
      median: median - none.median,
      low: low - none.median,
      high: high - none.median,
    });
    row(`${REBUILDS} rebuilds with no extension`, none);
    row('What peek adds, beside what bare rrweb adds', added(peek), {
      reference: added(bare),
      maxRatio: 0.5,
    });
  } finally {
    await Promise.all([agent.close(), browser.close(), plain.close(), site.close()]);
  }
}
