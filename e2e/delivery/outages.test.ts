import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { HOST_NAME } from '@peek/protocol/extension';
import { stopWorker } from '../fixtures/browser';
import { expect, test } from '../fixtures/test';
import { actionsIn, hostsOf, loggedIn, readSession, sessionsOf } from './stored';

/** Logs and shows 1, 2, 3… so that a hole or a repeat anywhere in the record shows. */
const COUNTER = `<title>Counter</title><link rel="icon" href="data:,"><button>Save</button><a href="/next">Next</a><ol></ol><script>
  let count = 0;
  const timer = setInterval(() => {
    console.log('line ' + ++count);
    document.querySelector('ol').append(Object.assign(document.createElement('li'), { textContent: 'item ' + count }));
  }, 25);
</script>`;
const STILL = '<title>Still</title><button>Save</button><a href="/next">Next</a><p></p>';

async function countsOn(page, by = 10) {
  await page.waitForFunction((goal) => count >= goal, (await page.evaluate(() => count)) + by);
}

async function expectWholeCount({ page, id, home, agent }) {
  const total = await page.evaluate(() => {
    clearInterval(timer);
    return count;
  });
  const numbers = Array.from({ length: total }, (_, index) => index + 1);
  await expect.poll(() => sessionsOf(home).some((session) => session.id === id)).toBe(true);
  await expect.poll(() => loggedIn(home, id)).toEqual(numbers.map((n) => `line ${n}`));
  const { content, gaps } = await agent.call('get_dom_snapshot', {
    sessionId: id,
    format: 'text',
    maxChars: 200_000,
  });
  expect(content.match(/item \d+/g)).toEqual(numbers.map((n) => `item ${n}`));
  expect(gaps).toBeUndefined();
  expect(sessionsOf(home, new URL(page.url()).origin)).toMatchObject([{ id, live: true }]);
  await page.close();
}

async function killHost(home, browser) {
  // The host of a worker that was just stopped is listed until it has ended.
  await browser.connected();
  await expect.poll(() => hostsOf(home)).toHaveLength(1);
  const [{ pid }] = hostsOf(home);
  process.kill(pid, 'SIGKILL');
  await expect.poll(() => hostsOf(home).map((host) => host.pid)).not.toContain(pid);
}

test('nothing is lost or doubled when the host is killed, or the worker stopped, mid-stream', async ({
  home,
  browser,
  agent,
  serve,
}) => {
  const page = await browser.open((await serve({ '/': COUNTER })).url());
  const id = await browser.sessionOf(page);
  for (let round = 0; round < 2; round++) {
    await countsOn(page);
    await killHost(home, browser);
    await countsOn(page);
    await stopWorker(browser);
  }
  await countsOn(page);
  await expectWholeCount({ page, id, home, agent });
  expect(hostsOf(home)).toMatchObject([{ socket: join(home.peekHome, 'host.sock') }]);
});

test('nothing is lost or doubled when the host is absent for 20 s, and at a page load', async ({
  home,
  browser,
  agent,
  serve,
}) => {
  const early = await browser.open((await serve({ '/': COUNTER })).url());
  const manifest = join(browser.userDataDir, 'NativeMessagingHosts', `${HOST_NAME}.json`);
  renameSync(manifest, `${manifest}.away`);
  const earlyId = await browser.sessionOf(early);
  await agent.call('list_recent_sessions');
  await killHost(home, browser);
  expect((await agent.call('get_session_summary', { sessionId: earlyId })).gaps).toMatchObject([
    { missing: 'all', reason: expect.stringContaining('may be waiting in the browser') },
  ]);
  const late = await browser.open((await serve({ '/': COUNTER })).url());
  await countsOn(late);
  await stopWorker(browser);
  // 800 ticks take at least 20 s.
  await countsOn(late, 800);
  const { host } = await browser.askWorker({ type: 'get-state' });
  expect(host).toMatchObject({
    problem: { code: 'host_not_registered', next: expect.stringContaining('peek init') },
  });

  renameSync(`${manifest}.away`, manifest);
  for (const page of [early, late])
    await expectWholeCount({ page, id: await browser.sessionOf(page), home, agent });
});

test('the last click before a navigation or the tab closing arrives, also with the worker just stopped', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const site = await serve({ '/': STILL, '/next': STILL });
  const page = await browser.open(site.url());
  const id = await browser.sessionOf(page);
  await page.click('a');
  await page.waitForURL('**/next');
  await agent.call('list_recent_sessions');
  await page.evaluate(() =>
    document.querySelector('button').addEventListener('click', () => console.log('saved')),
  );
  await stopWorker(browser);
  await page.click('button');
  await page.close();
  await expect.poll(() => actionsIn(home, id)).toEqual(['click Next', 'click Save']);
  expect(loggedIn(home, id)).toEqual(['saved']);
  await expect.poll(() => sessionsOf(home, site.origin)).toMatchObject([{ id, live: false }]);
});

test('a request that outlasts the worker keeps its start, its headers and its duration', async ({
  agent,
  browser,
  serve,
}) => {
  let held;
  const site = await serve({
    '/': STILL,
    '/slow.png': (_request, response) => {
      held = response;
    },
  });
  const page = await browser.open(site.url());
  const sessionId = await browser.sessionOf(page);
  await page.evaluate(() => {
    new Image().src = '/slow.png';
  });
  await expect.poll(() => held).toBeDefined();
  await agent.call('list_recent_sessions');
  const stoppedAt = Date.now();
  await stopWorker(browser);
  await browser.connected();
  held.writeHead(404).end();
  const slow = async () =>
    (await agent.call('get_session_network_errors', { sessionId })).requests.find(({ url }) =>
      url.endsWith('/slow.png'),
    );
  await expect.poll(slow).toMatchObject({ status: 404, durationMs: expect.any(Number) });
  const { id, ts } = await slow();
  expect(ts).toBeLessThan(stoppedAt);
  expect(JSON.stringify(await agent.call('get_request', { sessionId, requestId: id }))).toContain(
    'user-agent',
  );
});

test('requests and pages that a stopping worker could not keep are gaps', async ({
  home,
  agent,
  browser,
  serve,
}) => {
  const site = await serve({
    '/': STILL,
    '/brief': '<script>console.log("brief"); location.replace("/?after")</script>',
  });
  const page = await browser.open(site.url());
  const id = await browser.sessionOf(page);
  await agent.call('list_recent_sessions');
  const gaps = () => readSession(home, id, (recording) => recording.gaps().map(({ missing }) => missing));

  // A transaction that stays open keeps the worker from saving, as a slow disk would.
  await browser.extension.evaluate(() => {
    indexedDB.open('peek').onsuccess = ({ target }) => {
      const store = target.result.transaction('outbox', 'readwrite').objectStore('outbox');
      const hold = () => {
        if (!globalThis.released) store.count().onsuccess = hold;
      };
      hold();
      globalThis.holding = true;
    };
  });
  await browser.extension.waitForFunction(() => globalThis.holding);
  await page.evaluate(() => fetch('/unsaved'));
  await browser.askWorker({ type: 'get-state' });
  await stopWorker(browser);
  // The next worker cannot read its state back, so it is not listening while this page lives.
  await page.evaluate(() => location.assign('/brief'));
  await page.waitForURL(site.url('/?after'));
  await browser.extension.evaluate(() => {
    globalThis.released = true;
  });
  await expect.poll(gaps).toContain('network');
  await expect.poll(() => loggedIn(home, id).includes('brief') || gaps().includes('all')).toBe(true);
});

test('a host that stops reading costs a bounded backlog and a gap, and the page goes on', async ({
  home,
  browser,
  agent,
  serve,
}) => {
  const page = await browser.open((await serve({ '/': STILL })).url());
  const id = await browser.sessionOf(page);
  await browser.connected();
  await agent.call('list_recent_sessions');
  const backlog = async () => (await browser.askWorker({ type: 'get-state' })).host.backlogBytes;
  const [{ pid }] = hostsOf(home);
  process.kill(pid, 'SIGSTOP');
  try {
    // The recorder would thin out a real flood, so the page hands 80 MB to the relay itself.
    for (let packet = 0; packet < 16; packet++) {
      const before = await backlog();
      await page.evaluate(() => {
        const events = JSON.stringify({ type: 5, timestamp: Date.now(), data: { tag: 'x'.repeat(5e6) } });
        const detail = JSON.stringify([{ kind: 'dom', ts: Date.now(), load: 'flood', events }]);
        dispatchEvent(new CustomEvent('peek:entries', { detail }));
      });
      if (packet < 12) await expect.poll(backlog).toBeGreaterThan(before + 4e6);
    }
    await page.click('button');
    await page.evaluate(() => document.querySelector('p').append('written during the stall'));
    expect(await backlog()).toBeLessThan(65e6);
  } finally {
    process.kill(pid, 'SIGCONT');
  }
  await expect
    .poll(() => readSession(home, id, (recording) => recording.gaps()))
    .toMatchObject([{ missing: 'all', reason: expect.stringContaining('backlog was full') }]);
  await expect
    .poll(async () => (await agent.call('get_dom_snapshot', { sessionId: id, format: 'text' })).content)
    .toContain('written during the stall');
  await expect.poll(backlog).toBe(0);
});
