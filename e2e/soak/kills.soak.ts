import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { hostsOf, loggedIn } from '../delivery/stored';
import { connectAgent } from '../fixtures/agent';
import { openBrowser, stopWorker, until } from '../fixtures/browser';
import { descendantsOf, processes } from '../fixtures/processes';
import { checkRecord } from './check-record';
import { serveCounters } from './counting-site';

const PLAN = fc.record({
  victim: fc.constantFrom('host', 'worker', 'server', 'browser'),
  afterMs: fc.nat(1_200),
});

/** Kills each of peek's processes at random moments while two tabs record and an agent reads. */
export default async function kills({ home, seed, kills: count, tell }) {
  const site = await serveCounters(25);
  const others = new Set(processes().map(({ pid }) => pid));
  const started = () => descendantsOf(process.pid).filter(({ pid }) => !others.has(pid));
  let agent = await connectAgent(home);
  let browser;
  let counters;
  let reads = 0;

  async function startBrowser() {
    browser = await openBrowser(home);
    counters = [await site.openIn(browser), await site.openIn(browser)];
  }

  /** Returns once all that the victim had started has gone too. */
  async function kill(pid) {
    assert.ok(
      started().some((own) => own.pid === pid),
      `process ${pid} is not this run's`,
    );
    const family = [pid, ...descendantsOf(pid).map((child) => child.pid)];
    process.kill(pid, 'SIGKILL');
    await until(() => !processes().some((left) => family.includes(left.pid)));
  }

  /** A read flushes the tab, so a live session's reply with no gap at its end acknowledges all that came before. */
  async function read(counter) {
    const counted = await counter.look();
    const askedAt = Date.now();
    const { gaps = [], live } = await agent.call('get_session_summary', { sessionId: counter.sessionId });
    if (gaps.some(({ to }) => to >= askedAt) || live === false || counted === 0) return;
    assert.ok(
      loggedIn(home, counter.sessionId).includes(`${counter.name} ${counted}`),
      `a reply with no gap lacked line ${counted} of ${counter.name}`,
    );
    counter.acknowledged = counted;
    reads++;
  }

  const victims = {
    host: async () => kill(await until(() => hostsOf(home)[0]?.pid)),
    worker: () => stopWorker(browser),
    async server() {
      await kill(agent.pid);
      agent = await connectAgent(home);
    },
    async browser() {
      await kill(started().find(({ command }) => command.includes(`=${browser.userDataDir}`)).pid);
      await browser.close();
      await startBrowser();
    },
  };

  await startBrowser();
  const killed = { host: 0, worker: 0, server: 0, browser: 0 };
  for (const [round, { victim, afterMs }] of fc.sample(fc.noBias(PLAN), { seed, numRuns: count }).entries()) {
    // Every other server dies with a browser of its own, started or starting.
    if (victim === 'server' && killed.server % 2)
      agent.call('open_session', { url: site.url() }).catch(() => {});
    let killing = false;
    const reading = (async () => {
      while (!killing) await read(counters[round % 2]).catch(ignoreCutOff);
    })();
    await sleep(afterMs);
    await Promise.all(counters.map((counter) => counter.look()));
    killing = true;
    await victims[victim]();
    await reading;
    killed[victim]++;
  }

  await browser.connected();
  for (const counter of counters) await counter.stop();
  for (const counter of counters)
    await until(async () => {
      await read(counter);
      return counter.acknowledged === counter.counted;
    });
  tell(
    `${count} kills: ${Object.entries(killed)
      .map(([victim, times]) => `${victim} ${times}`)
      .join(', ')}`,
  );
  tell(`${reads} reads in between named no gap at their end, and each was up to date`);
  tell(await checkRecord(home, agent, site));

  const last = started().map(({ pid }) => pid);
  await agent.close();
  await browser.close();
  await until(
    () => !processes().some(({ pid, command }) => last.includes(pid) || command.includes(home.dir)),
  );
  tell('no process is left');
}

/** A read fails when its server or its page is killed under it, or before a new tab's first batch is stored. */
function ignoreCutOff(error) {
  if (!/closed|Not connected|crashed|unknown_session/.test(error.message)) throw error;
}
