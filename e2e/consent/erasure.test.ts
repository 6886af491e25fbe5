import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { hostsOf, sessionsOf } from '../delivery/stored';
import { openBrowser, until } from '../fixtures/browser';
import { openPanel } from '../fixtures/panel';
import { expect, test } from '../fixtures/tab';

const PHRASE = 'zebra-quartz-to-forget';
const NOTES = `<title>Notes</title><button>Save</button><p>${PHRASE} ${'and more words '.repeat(200)}</p>`;

const button = (panel, name) => panel.page.getByRole('button', { name, exact: true });

async function deleteRecordings(panel) {
  await button(panel, "Delete this site's recordings").press('Enter');
  await button(panel, 'Delete').press('Enter');
  await panel.page.getByText('earlier recordings are deleted').waitFor();
}

function takeHostAway(home, browser) {
  rmSync(join(browser.userDataDir, 'NativeMessagingHosts'), { recursive: true });
  return expect.poll(() => hostsOf(home).map(({ pid }) => process.kill(pid, 'SIGTERM'))).toEqual([]);
}

test('a rerun, its log and a cut reply go with their recording', async ({ openTab, panel, agent, peek }) => {
  const ways = [
    () => deleteRecordings(panel),
    async ({ page, sessionId }) => {
      await panel.choose(page, 0);
      await until(() => agent.fail('get_session_summary', { sessionId }).catch(() => false));
    },
    // The tab goes on, and its session may come back under the same id.
    async ({ page, sessionId }) => {
      await peek(['sessions', 'delete', sessionId, '--yes']);
      await page.click('button');
      await agent.call('list_recent_sessions');
    },
  ];
  for (const withdraw of ways) {
    const tab = await openTab(1, { path: '/', routes: { '/': NOTES } });
    await tab.page.click('button');
    const { sessionId } = await agent.call('rerun_session', { sessionId: tab.sessionId });
    const reruns = [sessionId];
    if (withdraw === ways[0]) {
      reruns.push((await agent.call('rerun_session', { sessionId })).sessionId);
    }
    const read = (id) => agent.call('get_dom_snapshot', { sessionId: id, format: 'text', maxChars: 600 });
    const cut = [await read(tab.sessionId), await read(sessionId)];
    expect(cut.map(({ content }) => content.includes(PHRASE))).toEqual([true, true]);

    await withdraw(tab);
    const { sessions } = await agent.call('list_recent_sessions', { origin: tab.site.origin });
    expect(sessions.filter(({ source }) => source === 'headless')).toEqual([]);
    for (const id of reruns) {
      expect((await agent.fail('get_dom_snapshot', { sessionId: id })).code).toBe('session_withdrawn');
      expect((await agent.fail('get_report', { log: true, sessionId: id })).code).toBe('unknown_session');
    }
    for (const { nextCursor: cursor } of cut)
      expect((await agent.fail('get_dom_snapshot', { cursor })).code).toBe('invalid_cursor');
  }
});

test("a rerun's page closes by itself, and another site's stays", async ({ openTab, panel, agent }) => {
  const listening = new Set();
  const routes = {
    '/': `${NOTES}<script>new EventSource('/news')</script>`,
    '/news': (_request, response) => {
      listening.add(response);
      response.on('close', () => listening.delete(response));
      response.writeHead(200, { 'content-type': 'text/event-stream' }).write('\n');
    },
  };
  const other = await openTab(1);
  const spared = await agent.call('rerun_session', { sessionId: other.sessionId });
  const { page, sessionId } = await openTab(1, { path: '/', routes });
  await agent.call('rerun_session', { sessionId });
  await expect.poll(() => listening.size).toBe(2);
  await panel.choose(page, 0);
  await expect.poll(() => listening.size).toBe(1);
  await agent.call('get_session_summary', { sessionId: spared.sessionId });
});

test('with the host down, the panel says that Off is pending, until it holds', async ({
  openTab,
  panel,
  agent,
  browser,
  home,
}) => {
  const { page, sessionId } = await openTab(1);
  await takeHostAway(home, browser);
  await panel.page.getByText('Not connected').waitFor();
  await panel.choose(page, 0);
  const pending = panel.page.getByText('Off is pending');
  await expect.poll(() => pending.count()).toBe(2);
  expect(await panel.page.innerText('body')).not.toContain('cannot read');
  await agent.call('get_session_summary', { sessionId });

  browser.installHost();
  await expect.poll(() => pending.count()).toBe(0);
  expect((await agent.fail('get_session_summary', { sessionId })).code).toBe('origin_off');
  await panel.page.getByText('agents cannot read').waitFor();
});

test("nothing of a deleted recording can be read in the extension's files, and a backlog outlives a restart", async ({
  home,
  serve,
  agent,
  onTestFinished,
}) => {
  // Far more than a page's other entries, so that the backlog's size tells when the snapshot is in it.
  const html = `${NOTES.repeat(30)}<script>fetch('/${PHRASE}')</script>`;
  const site = await serve({ '/': html });
  let browser = await openBrowser(home, { profile: 'restarted', host: false });
  onTestFinished(() => browser.close());
  const filesIn = (...folders) =>
    folders
      .flatMap((folder) =>
        readdirSync(join(browser.userDataDir, 'Default', folder), { recursive: true, withFileTypes: true }),
      )
      .flatMap((entry) => (entry.isFile() ? [readFileSync(join(entry.parentPath, entry.name))] : []));
  const holds = (bytes) =>
    filesIn('IndexedDB', 'File System', 'Local Extension Settings').some((file) => file.includes(bytes));
  await browser.open(site.url());
  await until(async () => (await browser.askWorker({ type: 'get-state' })).host.backlogBytes > html.length);
  // The worker's own saving is seen from outside only in its database.
  const savedBytes = () =>
    browser.extension.evaluate(async () => {
      const result = (request) =>
        new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const db = await result(indexedDB.open('peek'));
      const items = await result(db.transaction('outbox').objectStore('outbox').getAll());
      return items.reduce((sum, { data }) => sum + data.byteLength, 0);
    });
  await expect.poll(savedBytes).toBeGreaterThan(html.length);
  const keys = await browser.extension.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('keys');
    const files = await Array.fromAsync(folder.values(), (handle) => handle.getFile());
    return Promise.all(files.map(async (file) => [...(await file.bytes())]));
  });
  await browser.close();
  const anyKey = () => keys.some((key) => holds(Buffer.from(key)));
  expect([holds(PHRASE), anyKey()]).toEqual([false, true]);

  browser = await openBrowser(home, { profile: 'restarted' });
  await expect.poll(() => sessionsOf(home, site.origin)).toHaveLength(1);
  const [{ id: sessionId }] = sessionsOf(home, site.origin);
  await expect
    .poll(() => agent.call('get_dom_snapshot', { sessionId, format: 'text' }).then(JSON.stringify, String))
    .toContain(PHRASE);
  site.routes['/'] = '<title>Empty</title>';
  const page = await browser.open(site.url());
  await deleteRecordings(await openPanel(browser, page));
  expect([holds(PHRASE), anyKey()]).toEqual([false, false]);
});

test('an incognito tab is not stored, even if the user tries to allow that', async ({
  home,
  serve,
  agent,
  onTestFinished,
}) => {
  const [secret, open] = [await serve({ '/': NOTES }), await serve({ '/': NOTES })];
  const first = await openBrowser(home, { profile: 'private' });
  const settings = await first.open('chrome://extensions');
  await settings.evaluate(async (extensionId) => {
    await chrome.developerPrivate.updateProfileConfiguration({ inDeveloperMode: true });
    await chrome.developerPrivate.updateExtensionConfiguration({ extensionId, incognitoAccess: true });
  }, EXTENSION_ID);
  await first.close();

  const browser = await openBrowser(home, { profile: 'private' });
  onTestFinished(() => browser.close());
  await browser.extension.evaluate((url) => chrome.windows.create({ url, incognito: true }), secret.url());
  await expect.poll(() => secret.requests).toContain('GET /favicon.ico');
  await browser.sessionOf(await browser.open(open.url()));
  await agent.call('list_recent_sessions');
  expect([sessionsOf(home, open.origin).length, sessionsOf(home, secret.origin)]).toEqual([1, []]);
});
