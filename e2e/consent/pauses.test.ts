import { entriesOf } from '@peek/store/entries-of';
import { actionsIn, loggedIn, readSession, sessionsOf } from '../delivery/stored';
import { until } from '../fixtures/browser';
import { click, expect, test } from '../fixtures/tab';

const FORM = `<title>Notes</title><input aria-label="Note"><div contenteditable></div><button>Save</button>
  <a href="/away">Away</a><script>
  const note = document.querySelector('input');
  onpageshow = ({ persisted }) => (window.restored = persisted);
  document.querySelector('button').onclick = () => fetch('/save', { method: 'POST', body: note.value });
</script>`;
const ROUTES = { '/': FORM, '/away': '<title>Away</title>', '/save': 'ok' };
const PAUSE = { missing: 'all', reason: expect.stringContaining('paused recording') };

const press = (panel, name) => panel.page.getByRole('button', { name, exact: true }).press('Enter');
const HAS_RECORDER = "!dispatchEvent(new CustomEvent('peek:probe', { cancelable: true }))";

/** Pauses or resumes the site that `tab` shows. */
async function setPaused(panel, tab, paused) {
  await tab.bringToFront();
  await panel.page.getByRole('heading', { name: new URL(tab.url()).origin, exact: true }).waitFor();
  await press(panel, paused ? 'Pause' : 'Resume');
  await expect.poll(() => tab.evaluate(HAS_RECORDER)).toBe(!paused);
}

/** All that is stored of a site, decompressed. */
async function storedText({ home, agent }, origin) {
  await agent.call('list_recent_sessions');
  const textOf = ({ id }) => readSession(home, id, (recording) => JSON.stringify([...entriesOf(recording)]));
  return sessionsOf(home, origin).map(textOf).join();
}

/** Goes back to a page in the page cache, which Playwright cannot drive. */
async function restore(page) {
  const cdp = await page.context().newCDPSession(page);
  const run = async (expression) => (await cdp.send('Runtime.evaluate', { expression })).result.value;
  await run('history.back()');
  await until(() => run('window.restored').catch(() => false));
  return {
    run,
    async type(text) {
      await run('note.focus()');
      await cdp.send('Input.insertText', { text });
      await run('note.blur()');
    },
  };
}

test('a page from the page cache masks typing from its first instant', async ({
  openTab,
  panel,
  home,
  agent,
}) => {
  const { site, page, sessionId } = await openTab(1, { path: '/', routes: ROUTES });
  await page.evaluate(() =>
    addEventListener('pageshow', () => {
      note.focus();
      document.execCommand('insertText', false, 'typed at once ');
      dispatchEvent(new CustomEvent('peek:flush'));
    }),
  );
  await page.click('a');
  await page.waitForURL('**/away');
  await panel.page.getByRole('checkbox', { name: 'Mask all typing' }).press('Space');
  await until(() =>
    panel.page.evaluate(
      async (origin) => (await chrome.storage.local.get()).sites?.[origin]?.maskTyping,
      site.origin,
    ),
  );
  const restored = await restore(page);
  await expect.poll(() => storedText({ home, agent }, site.origin)).toContain('"attach"');
  await restored.type('typed later');
  expect(await restored.run('note.value')).toBe('typed at once typed later');
  expect(await storedText({ home, agent }, site.origin)).not.toMatch(/typed (at once|later)/);
  expect(actionsIn(home, sessionId)).toContain('fill Note');
  const { content } = await agent.call('get_dom_snapshot', { sessionId, format: 'text' });
  expect(content).toContain('Save');
});

test('a page from the page cache is recorded if its site is now, and only then', async ({
  openTab,
  panel,
  browser,
  home,
  agent,
}) => {
  const switches = {
    pause: (page, stop) => setPaused(panel, page, stop),
    level: (page, stop) => panel.choose(page, stop ? 0 : 1),
  };
  for (const [name, flip] of Object.entries(switches))
    for (const recordedNow of [true, false]) {
      const { site, page, sessionId } = await openTab(1, { path: '/', routes: ROUTES });
      if (recordedNow) await flip(page, true);
      await page.click('a');
      await page.waitForURL('**/away');
      await flip(page, !recordedNow);
      const restored = await restore(page);
      await expect.poll(() => restored.run(HAS_RECORDER)).toBe(recordedNow);
      await restored.type('after Back');
      const stored = () => storedText({ home, agent }, site.origin);
      if (recordedNow) await expect.poll(stored).toContain('after Back');
      else expect(await stored()).not.toContain('after Back');
      if (name === 'pause')
        expect((await agent.call('get_session_summary', { sessionId })).gaps).toMatchObject([PAUSE]);
      await browser.extension.bringToFront();
    }
});

test("a paused site is not recorded, or acted in, as another's frame", async ({
  openTab,
  panel,
  home,
  agent,
}) => {
  const widget = await openTab(3, { path: '/', routes: ROUTES });
  const framing = { '/': `<h1>Shop</h1><iframe src="${widget.site.url()}"></iframe>` };
  const { site, page, sessionId, fail } = await openTab(3, { path: '/', routes: framing });
  const frame = () => page.frames()[1];
  const gaps = async () => (await agent.call('get_session_summary', { sessionId })).gaps;
  const gap = [{ reason: expect.stringContaining("paused recording of a frame's site") }];
  await frame().getByLabel('Note').fill('before the pause');
  await setPaused(panel, widget.page, true);
  for (const text of ['while paused', 'while paused, after a reload']) {
    await page.reload();
    await frame().getByLabel('Note').fill(text);
    await Promise.all([page.waitForResponse('**/save'), frame().click('button')]);
  }
  expect(await fail(click('button'))).toMatchObject({ code: 'paused' });
  expect(await gaps()).toMatchObject(gap);

  await setPaused(panel, widget.page, false);
  await expect.poll(() => frame().evaluate(HAS_RECORDER)).toBe(true);
  await frame().evaluate(() => console.log('resumed'));
  const stored = await storedText({ home, agent }, site.origin);
  expect([stored.includes('before the pause'), /while paused|\/save"/.test(stored)]).toEqual([true, false]);
  expect([loggedIn(home, sessionId), await gaps()]).toMatchObject([['resumed'], gap]);
});

test('a pause ends prompts and lets no new one open', async ({ openTab, panel, agent }) => {
  const { page, sessionId, args } = await openTab(3);
  const authorize = () => agent.fail('request_authorization', args(click('#save')));
  const waiting = authorize();
  await panel.prompt.waitFor();
  await setPaused(panel, page, true);
  const replies = [
    await waiting,
    await authorize(),
    await agent.fail('suggest_element', { sessionId, selector: '#save' }),
  ];
  expect(replies.map(({ code }) => code)).toEqual(['paused', 'paused', 'paused']);
  expect(await panel.prompt.count()).toBe(0);
});

test('a tab opened in a pause lists the gap, and what was typed in it stays out', async ({
  openTab,
  panel,
  browser,
  home,
  agent,
}) => {
  const { site, page } = await openTab(1, { path: '/', routes: ROUTES });
  await setPaused(panel, page, true);
  await (await browser.open(site.url())).close();
  const late = await browser.open(site.url());
  await expect.poll(() => late.evaluate(HAS_RECORDER)).toBe(false);
  await late.getByLabel('Note').fill('a private field');
  await late.locator('[contenteditable]').fill('a private editor');
  await setPaused(panel, late, false);
  await Promise.all([late.waitForResponse('**/save'), late.click('button')]);
  await late.getByLabel('Note').fill('');
  await late.getByLabel('Note').fill('ordinary again');

  const sessionId = await browser.sessionOf(late);
  expect((await agent.call('get_session_summary', { sessionId })).gaps).toMatchObject([PAUSE]);
  const stored = await storedText({ home, agent }, site.origin);
  expect([/a private/.test(stored), stored.includes('ordinary again')]).toEqual([false, true]);
  expect(sessionsOf(home, site.origin)).toHaveLength(2);
  await late.close();
});
