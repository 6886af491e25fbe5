import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { openPanel } from '../fixtures/panel';
import { test as base, click, expect } from '../fixtures/tab';
import { actionContract } from './contract';

const test = base.extend({
  openSession: async ({ browser, panel }, use) => {
    const pages = [];
    await use(async (url, _options, frameOrigins) => {
      const page = await browser.context.newPage();
      pages.push(page);
      // Level 4 is given to a tab, for the site that it shows.
      for (const each of [...frameOrigins.map((origin) => `${origin}/actions/second.html`), url]) {
        await page.goto(each);
        await panel.choose(page, 4);
      }
      return browser.sessionOf(page);
    });
    await Promise.all(pages.map((page) => page.close()));
  },
});

actionContract(test);

test('a dialog is left to the user, and a popup is reported', async ({ openTab }) => {
  const { page, act, fail } = await openTab(4, {
    path: '/',
    routes: {
      '/': `<button onclick="textContent = confirm('Sure?')">Ask</button><a href="/actions/second.html" target="_blank">Open</a>`,
    },
  });
  const opened = page.waitForEvent('dialog');
  const { results } = await act(click('button'));
  expect(results).toMatchObject([
    { dialogs: [{ type: 'confirm', message: 'Sure?', answer: 'awaits the user' }] },
  ]);
  await (await opened).accept();
  await expect.poll(() => page.textContent('button')).toBe('true');
  expect((await act(click('a'))).results).toMatchObject([
    { popups: [{ url: expect.stringContaining('second.html') }] },
  ]);
  expect(await fail({ type: 'evaluate', value: '1' })).toMatchObject({
    status: 'denied',
    code: 'unsupported_action',
  });
});

test('when Chrome refuses the debugger, the reply says why and what to do', async ({ openTab, browser }) => {
  const { page, act, fail, reached } = await openTab(4);
  const tabId = await browser.tabIdOf(page);
  await browser.extension.evaluate((id) => chrome.debugger.attach({ tabId: id }, '1.3'), tabId);
  expect(await fail(click('#save'))).toMatchObject({
    status: 'failed',
    code: 'debugger_refused',
    next: expect.stringContaining('Another debugger'),
  });
  await browser.extension.evaluate((id) => chrome.debugger.detach({ tabId: id }), tabId);
  await act(click('#save'));
  expect(await reached()).toEqual(['save']);
  const stillAttached = () =>
    browser.extension.evaluate(
      (id) =>
        chrome.debugger.sendCommand({ tabId: id }, 'Page.getLayoutMetrics').then(
          () => true,
          () => false,
        ),
      tabId,
    );
  await expect.poll(stillAttached).toBe(false);
});

test('two agents act at once in two profiles on one URL, each in the tab that its session names', async ({
  home,
  agent,
  openTab,
  peek,
}) => {
  const first = await openTab(4);
  const [other, colleague] = await Promise.all([
    openBrowser(home, { profile: 'second' }),
    connectAgent(home, { name: 'colleague' }),
  ]);
  try {
    const page = await other.open(first.page.url());
    const sessionId = await other.sessionOf(page);
    await (await openPanel(other, page)).choose(page, 4);
    const typing = (letter) => [
      { type: 'fill', selector: '#query', value: '' },
      { type: 'type', value: letter.repeat(5) },
      click('#go'),
    ];
    await first.page.evaluate(() => {
      window.searches = [];
      addEventListener('submit', () => searches.push(query.value));
    });
    await Promise.all([
      first.act(typing('a')),
      colleague.call('execute_action', first.args(typing('b'))),
      colleague.call('execute_action', { sessionId, actions: [click('#next')] }),
    ]);
    expect((await first.page.evaluate('searches')).sort()).toEqual(['aaaaa', 'bbbbb']);
    expect(await first.reached()).toEqual(['go', 'go']);
    expect(await page.evaluate('reached')).toEqual(['next']);

    await other.close();
    expect(await agent.fail('execute_action', { sessionId, actions: [click('#next')] })).toMatchObject({
      status: 'failed',
    });
    await first.act(click('#save'));
    expect(await first.reached()).toEqual(['save']);
  } finally {
    await Promise.all([other.close(), colleague.close()]);
  }

  // Two hosts and a server have written to the one log.
  const { entries } = JSON.parse((await peek(['audit', 'log', '--json'])).stdout);
  expect(entries.map(({ seq }) => seq)).toEqual(entries.map((_entry, at) => at + 1));
  expect(entries.filter(({ client, event }) => client === 'colleague' && event === 'result')).toHaveLength(4);
  expect(await peek(['audit', 'verify'])).toMatchObject({ code: 0 });
});
