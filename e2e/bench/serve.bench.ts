import assert from 'node:assert/strict';
import { setTimeout as pause } from 'node:timers/promises';
import { htmlPage } from '../audit/html-page';
import { connectAgent } from '../fixtures/agent';
import { serveSite } from '../fixtures/site';
import { startServer } from '../serve/start-server';
import { megabytesUnder } from './megabytes-under';

const CLIENTS = 10;
const ROUNDS = Number(process.env.PEEK_BENCH_ROUNDS ?? 5);
/** For renderers to exit. */
const REST_MS = 5_000;
const BROWSER_IDLE_MS = 30_000;

const ROWS = '<tr><td>Mug</td><td>18 EUR</td><td>In stock</td></tr>'.repeat(200);
const PAGE = htmlPage(
  'Stock',
  `<button onclick="this.textContent = 'Sold'">Sell</button><table>${ROWS}</table>`,
);

/** Each client opens a session, acts and reads. Gives the memory while all are open, and once all are closed. */
async function round(server, url, clients) {
  const agents = await Promise.all(Array.from({ length: clients }, () => server.connect()));
  const ids = await Promise.all(
    agents.map(async (agent) => {
      const { sessionId } = await agent.call('open_session', { url, actReason: 'measuring' });
      await agent.call('execute_action', { sessionId, actions: [{ type: 'click', selector: 'button' }] });
      assert.match((await agent.call('get_dom_snapshot', { sessionId })).content, /Sold/);
      return sessionId;
    }),
  );
  const open = megabytesUnder(server.pid);
  await Promise.all(
    agents.map((agent, n) => agent.call('close_session', { sessionId: ids[n] }).then(agent.close)),
  );
  await pause(REST_MS);
  return { open, closed: megabytesUnder(server.pid) };
}

export default async function ({ home, measure, row }) {
  const site = await serveSite({ '/': PAGE });
  const server = await startServer(home, { allow: [site.origin] });
  const local = await connectAgent(home);
  try {
    const { closed: baseline } = await round(server, site.url(), 1);
    const rounds = [];
    for (let n = 0; n < ROUNDS; n++) rounds.push(await round(server, site.url(), CLIENTS));
    await pause(BROWSER_IDLE_MS);
    const idle = megabytesUnder(server.pid);
    const memory = { reference: baseline, unit: 'MB' };
    row(
      `Server and browser with ${CLIENTS} sessions open, beside the baseline after one session`,
      rounds[0].open,
      memory,
    );
    row(
      `5 s after ${ROUNDS} rounds of ${CLIENTS} clients have closed theirs, beside the baseline`,
      rounds.at(-1).closed,
      memory,
    );
    row('The same, beside 5 s after the second round', rounds.at(-1).closed, {
      reference: rounds[1].closed,
      unit: 'MB',
      maxRatio: 1.1,
    });
    row('35 s after, beside the baseline', idle, { ...memory, maxRatio: 1 });

    const remote = await server.connect();
    const read = (agent) => async () => void (await agent.call('get_dom_snapshot', { url: site.url() }));
    const times = await measure({ remote: read(remote), local: read(local) }, { rounds: 9, warmUp: 1 });
    row('Reading a URL over HTTP and through the guard, beside stdio', times.remote, {
      reference: times.local,
      maxRatio: 1.25,
    });
  } finally {
    await Promise.all([local.close(), server.stop(), site.close()]);
  }
}
