import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDb } from '@peek/store/db';
import { endSession, ingest } from '@peek/store/ingest';
import { generateSession } from '../bench/generate-session';
import { hostsOf, sessionsOf } from '../delivery/stored';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { runPeek } from '../fixtures/cli';
import { ORIGIN } from '../fixtures/recorded';
import { checkRecord } from './check-record';
import { serveCounters } from './counting-site';

const [TABS, PROFILES, AGENTS, CALLS_EACH, OLD_SESSIONS] = [20, 3, 5, 20, 30];
const READS = ['get_session_summary', 'get_dom_snapshot', 'query_dom_history', 'get_session_network_errors'];
const times = (length, make) => Promise.all(Array.from({ length }, (_, n) => make(n)));

/** Many tabs record while agents read and a prune deletes. Then one server gets quick calls during a slow one. */
export default async function crowd({ home, tell }) {
  const db = openDb();
  const keepDays = (maxDays) =>
    writeFileSync(join(home.peekHome, 'policy.json'), JSON.stringify({ retention: { maxDays } }));
  function store(id, events) {
    let seq = 0;
    for (const entries of generateSession(events))
      ingest(db, { session: { id, source: 'tab', origin: ORIGIN }, seq: ++seq, entries });
    endSession(db, id);
  }
  keepDays(36_500);
  for (let n = 0; n < OLD_SESSIONS; n++) store(`old-${n}`, 3_000);

  const site = await serveCounters(500);
  const browsers = await times(PROFILES, (n) => openBrowser(home, { profile: `profile-${n}` }));
  for (let n = 0; n < TABS; n++) await site.openIn(browsers[n % PROFILES]);
  const agents = await times(AGENTS, () => connectAgent(home));
  await agents[0].call('list_recent_sessions');
  const hosts = hostsOf(home);
  assert.equal(new Set(hosts.map(({ socket }) => socket)).size, PROFILES);

  let pruning;
  await times(AGENTS, async (n) => {
    for (let call = 0; call < CALLS_EACH; call++) {
      const { sessionId } = site.counters[(n * 7 + call) % TABS];
      await agents[n].call(READS[(n + call) % READS.length], call % 10 ? { sessionId } : {});
      if (call < CALLS_EACH / 4 || pruning) continue;
      keepDays(1);
      pruning = runPeek(home, ['sessions', 'prune', '--json']);
    }
  });
  assert.equal(JSON.parse((await pruning).stdout).sessions.length, OLD_SESSIONS);
  assert.equal(sessionsOf(home).length, TABS);
  assert.deepEqual(hostsOf(home), hosts);
  for (const counter of site.counters) counter.acknowledged = await counter.stop();
  await agents[0].call('list_recent_sessions');
  tell(
    `${TABS} tabs in ${PROFILES} profiles, ${AGENTS} agents and a prune of ${OLD_SESSIONS} sessions: ${AGENTS * CALLS_EACH} calls answered, no host restarted`,
  );
  tell(await checkRecord(home, agents[0], site));
  await Promise.all(browsers.map((browser) => browser.close()));

  store('long', 500_000);
  tell(await quickDuringSlow(agents[0]));
  await Promise.all(agents.map((agent) => agent.close()));
}

/** No index can answer this selector, so every event is decoded. */
async function quickDuringSlow(agent) {
  const timed = async (...call) => {
    const start = performance.now();
    await agent.call(...call);
    return Math.round(performance.now() - start);
  };
  let slow;
  const slowCall = timed('query_dom_history', { sessionId: 'long', selector: ':nth-child(9999)' }).then(
    (ms) => {
      slow = ms;
    },
  );
  const quick = [];
  while (slow === undefined) quick.push(await timed('list_recent_sessions', { limit: 1 }));
  await slowCall;
  const figures = `During a search of 500,000 events (${slow} ms), the slowest of ${quick.length} quick calls took ${Math.max(...quick)} ms`;
  assert.ok(Math.max(...quick) < slow / 3, figures);
  return figures;
}
