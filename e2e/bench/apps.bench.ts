import assert from 'node:assert/strict';
import { keepLocal } from '../checks/keep-local';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { serveSite } from '../fixtures/site';
import { APP_FLOWS } from './app-flows';
import { BARE_RRWEB, openPlainBrowser, openTimedTab } from './page-cost';

/** Main-thread time of real apps while peek records them. */
export default async function ({ home, measure, row }) {
  const site = keepLocal(await serveSite({ '/blank': '', '/empty': '' }));
  const plain = await openPlainBrowser(home);
  const browser = await openBrowser(home);
  const agent = await connectAgent(home);
  try {
    const tabs = {
      none: await openTimedTab(plain, site),
      bare: await openTimedTab(plain, site, BARE_RRWEB),
      peek: await openTimedTab(browser.context, site),
    };
    const compare = (flow) =>
      measure(
        {
          none: () => tabs.none.visit(flow),
          bare: () => tabs.bare.visit(flow),
          peek: () => tabs.peek.visit(flow),
        },
        { rounds: 9, warmUp: 1 },
      );
    const empty = await compare({ path: '/empty', use() {} });
    row('An empty page, beside no extension', empty.peek, { reference: empty.none });
    for (const [name, flow] of Object.entries(APP_FLOWS)) {
      const startedAt = Date.now();
      const { none, bare, peek } = await compare(flow);
      const { timeline, gaps = [] } = await agent.call('get_session_summary', {
        from: startedAt,
        maxChars: 60_000,
      });
      assert(timeline.some(({ type }) => type === 'click'));
      assert.deepEqual(gaps, []);
      assert(await tabs.bare.page.evaluate(() => window.recordedChars));
      row(`${name}, beside no extension`, peek, { reference: none, maxRatio: 1.2 });
      row(`${name}, beside bare rrweb`, peek, { reference: bare, maxRatio: 1.05 });
    }
  } finally {
    await Promise.all([agent.close(), browser.close(), plain.close(), site.close()]);
  }
}
