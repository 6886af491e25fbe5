import assert from 'node:assert/strict';
import { audit } from '../audit/audit';
import { htmlPage, links } from '../audit/html-page';
import { connectAgent } from '../fixtures/agent';
import { serveSite } from '../fixtures/site';
import { spreadOf } from './harness';
import { megabytesUnder } from './megabytes-under';

const PAGES = Number(process.env.PEEK_BENCH_PAGES ?? 50);
/** About what a dev server or a staging site takes to answer. */
const LATENCY_MS = 200;

/** A tree in which each page leads to six more, and has a table and two faults. */
function routes(onPage) {
  const pathOf = (n) => (n === 0 ? '/' : `/page/${n}`);
  const rows = '<tr><td>Mug</td><td>18 EUR</td><td>In stock</td></tr>'.repeat(20);
  return Object.fromEntries(
    Array.from({ length: PAGES }, (_unused, n) => {
      const children = [1, 2, 3, 4, 5, 6].map((child) => n * 6 + child).filter((child) => child < PAGES);
      const main = `${links('/', ...children.map(pathOf))}<table>${rows}</table><p style="color: #bbb">Terms</p><button></button>`;
      const route = (_request, response) => {
        onPage();
        setTimeout(
          () => response.setHeader('content-type', 'text/html').end(htmlPage(`Page ${n}`, main)),
          LATENCY_MS,
        );
      };
      return [pathOf(n), route];
    }),
  );
}

/** One audit with the default checks, on a fresh server. Memory is sampled with the share of pages begun. */
async function run(home, env) {
  let begun = 0;
  const site = await serveSite(routes(() => begun++));
  const agent = await connectAgent(home, { env });
  const samples = [];
  const sampler = setInterval(
    () => samples.push({ share: begun / PAGES, megabytes: megabytesUnder(agent.pid) }),
    1_000,
  );
  try {
    const start = performance.now();
    const { pages } = await audit(agent, { url: site.url('/'), maxPages: PAGES, maxChars: 1_000_000 });
    assert.equal(pages.filter(({ errors }) => errors > 0).length, PAGES);
    const during = (from, to) =>
      samples.filter(({ share }) => share > from && share <= to).map(({ megabytes }) => megabytes);
    return { seconds: (performance.now() - start) / 1_000, early: during(0, 0.5), late: during(0.5, 1) };
  } finally {
    clearInterval(sampler);
    await Promise.all([agent.close(), site.close()]);
  }
}

export default async function ({ home, row }) {
  const together = await run(home, {});
  const inTurn = await run(home, { PEEK_CRAWL_CONCURRENCY: '1' });
  row(`Audit of ${PAGES} pages, beside one page at a time`, together.seconds, {
    reference: inTurn.seconds,
    unit: 's',
    maxRatio: 1,
  });
  row('Memory of the server and its browser in the second half, beside the first', spreadOf(together.late), {
    reference: spreadOf(together.early),
    unit: 'MB',
    maxRatio: 1.15,
  });
  row('Its peak, which depends on how many pages are open at that second', Math.max(...together.late), {
    reference: Math.max(...together.early),
    unit: 'MB',
  });
}
