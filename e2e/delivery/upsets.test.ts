import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { descendantsOf } from '../fixtures/processes';
import { expect, test } from '../fixtures/test';
import { loggedIn, readSession } from './stored';

const PAGE = '<title>Notes</title><p></p>';
const HOUR_MS = 3_600_000;

async function ownBrowser(home) {
  const browser = await openBrowser(home, { profile: 'own' });
  onTestFinished(() => browser.close());
  return browser;
}

async function write(page, word) {
  await page.evaluate((text) => {
    document.querySelector('p').textContent = text;
    console.log(text);
  }, word);
}

test.skipIf(process.platform === 'win32')(
  'a home with spaces, accents and quotes records, over a stale socket, and a killed browser leaves a gap',
  async ({ home, serve }) => {
    const dir = join(home.dir, "Zoë's 100% $dir");
    const peekHome = join(dir, '.peek');
    const odd = { dir, peekHome, env: { ...home.env, PEEK_HOME: peekHome } };
    mkdirSync(peekHome, { recursive: true });
    writeFileSync(join(peekHome, 'host.sock'), '');
    const agent = await connectAgent(odd);
    onTestFinished(() => agent.close());
    const browser = await ownBrowser(odd);
    const page = await browser.open((await serve({ '/': PAGE })).url());
    await write(page, 'kept');
    const { sessionId, gaps } = await agent.call('get_session_summary');
    expect(gaps).toEqual([]);

    const { pid } = descendantsOf(process.pid).find(({ command }) =>
      command.includes(`=${browser.userDataDir}`),
    );
    process.kill(pid, 'SIGKILL');
    await browser.close();
    await ownBrowser(odd);
    await expect
      .poll(() => readSession(odd, sessionId, (recording) => recording.gaps()))
      .toMatchObject([{ missing: 'all', reason: expect.stringContaining('last moments') }]);
    expect(loggedIn(odd, sessionId)).toEqual(['kept']);
  },
);

test('after the clock jumps either way, the present is read as the latest, and the past as it was', async ({
  home,
  serve,
}) => {
  const skewFile = join(home.dir, 'skew');
  const preload = join(home.dir, 'clock.cjs');
  writeFileSync(skewFile, '0');
  writeFileSync(
    preload,
    `const { now } = Date; Date.now = () => now() + Number(require('fs').readFileSync(${JSON.stringify(skewFile)}));`,
  );
  const skewed = { ...home, env: { ...home.env, NODE_OPTIONS: `--require ${JSON.stringify(preload)}` } };
  const agent = await connectAgent(skewed);
  onTestFinished(() => agent.close());
  const browser = await ownBrowser(skewed);
  const bendClock = () => {
    const { now } = Date;
    Date.now = () => now() + (globalThis.skew ?? 0);
  };
  const [worker] = browser.context.serviceWorkers();
  await worker.evaluate(bendClock);
  await browser.context.addInitScript(bendClock);
  const page = await browser.open((await serve({ '/': PAGE })).url());

  const shown = async (sessionId) =>
    (await agent.call('get_dom_snapshot', { sessionId, format: 'text' })).content;
  const sessions = [];
  for (const skew of [0, -HOUR_MS, 2 * HOUR_MS]) {
    writeFileSync(skewFile, String(skew));
    for (const realm of [page, worker])
      await realm.evaluate((ms) => Object.assign(globalThis, { skew: ms }).skew, skew);
    await write(page, `skewed by ${skew}`);
    await expect.poll(() => shown('latest')).toBe(`skewed by ${skew}`);
    sessions.push([(await agent.call('get_session_summary')).sessionId, `skewed by ${skew}`]);
  }
  for (const [sessionId, word] of sessions) {
    expect(await shown(sessionId)).toBe(word);
    expect(loggedIn(home, sessionId)).toEqual([word]);
  }
});
