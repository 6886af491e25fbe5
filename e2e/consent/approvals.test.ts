import { connectAgent } from '../fixtures/agent';
import { click, expect, test } from '../fixtures/tab';

const INVALID = { status: 'denied', code: 'invalid_token' };

test('a token covers the batch that the user saw, once', async ({ openTab, panel, agent, home, later }) => {
  const { args, act, fail, reached, audited } = await openTab(3);
  const authorize = async (actions) =>
    (await Promise.all([agent.call('request_authorization', args(actions)), panel.answer('Allow once')]))[0];
  const batch = [
    { type: 'fill', selector: '#note', value: 'hello' },
    { type: 'press', value: 'Enter' },
    click('#delete'),
  ];
  const { confirmToken } = await authorize(batch);
  expect(await reached()).toEqual([]);
  await act(batch, { confirmToken });
  expect(await reached()).toEqual(['send', 'delete']);
  expect(audited().slice(0, 2)).toMatchObject([
    { event: 'authorization', action: 'fill, press, click', decision: 'allowed' },
    { event: 'action', basis: 'confirmToken' },
  ]);
  expect(await fail(batch, { confirmToken })).toMatchObject(INVALID);
  expect(await fail(batch, { confirmToken: 'made-up' })).toMatchObject(INVALID);

  const tokenForSave = async () => ({ confirmToken: (await authorize(click('#save'))).confirmToken });
  expect(await fail([click('#save'), click('#next')], await tokenForSave())).toMatchObject(INVALID);
  const stale = await tokenForSave();
  expect(await later(121_000, () => fail(click('#save'), stale))).toMatchObject(INVALID);
  const stranger = await connectAgent(home, { name: 'stranger' });
  expect(await stranger.fail('execute_action', args(click('#save'), await tokenForSave()))).toMatchObject(
    INVALID,
  );
  await stranger.close();
  const other = await openTab(3);
  expect(await other.fail(click('#save'), await tokenForSave())).toMatchObject(INVALID);

  const [refused] = await Promise.all([
    agent.fail('request_authorization', args(click('#save'))),
    panel.answer('Deny'),
  ]);
  expect(refused).toMatchObject({ status: 'denied', code: 'user_denied' });
  expect([await reached(), await other.reached()]).toEqual([[], []]);
});

test('a target that changes after it was approved asks again', async ({ openTab, panel, agent }) => {
  const { page, args, fail, reached } = await openTab(3);
  const [{ confirmToken }] = await Promise.all([
    agent.call('request_authorization', args(click('#save'))),
    panel.answer('Allow once'),
  ]);
  await page.evaluate(() => save.replaceWith(save.cloneNode(true)));
  const [, again] = await Promise.all([fail(click('#save'), { confirmToken }), panel.answer('Deny')]);
  expect(again).toContain('not the one that you approved');

  const refused = fail(click('#next'));
  await panel.prompt.waitFor();
  await page.evaluate(() => {
    next.textContent = 'Publish';
  });
  await panel.answer('Allow once');
  expect(await panel.answer('Deny')).toContain('button "Publish"');
  await refused;
  expect(await reached()).toEqual([]);
});

test('a page can neither answer for the user nor dress up a target', async ({ openTab, panel, browser }) => {
  const { site, page, fail, reached } = await openTab(3);
  const tabId = await browser.tabIdOf(page);
  await page.evaluate(() => {
    for (const [owner, name] of [
      [HTMLElement, 'innerText'],
      [Node, 'textContent'],
    ])
      Object.defineProperty(owner.prototype, name, { get: () => 'Save' });
  });
  const refused = fail(click('#delete'));
  await panel.prompt.waitFor();
  const { prompts } = await browser.extension.evaluate(
    () =>
      new Promise((resolve) => chrome.runtime.connect({ name: 'consent' }).onMessage.addListener(resolve)),
  );
  const forged = [
    { type: 'answer', id: prompts[0].id, answer: 'always' },
    { type: 'set-level', tabId, origin: site.origin, level: 4 },
    { type: 'set-site', tabId, origin: site.origin, change: { level: 0 } },
  ];
  await page.evaluate((messages) => {
    for (const message of messages) {
      postMessage(message, '*');
      dispatchEvent(new CustomEvent('peek:entries', { detail: JSON.stringify([message]) }));
    }
  }, forged);
  // Even the content script's world, with the prompt's real id, is not heard.
  await browser.extension.evaluate(
    ([id, messages]) =>
      chrome.scripting.executeScript({
        target: { tabId: id },
        args: [messages],
        async func(sent) {
          const port = chrome.runtime.connect({ name: 'consent' });
          for (const message of sent) port.postMessage(message);
          for (const message of sent) await chrome.runtime.sendMessage(message).catch(() => {});
        },
      }),
    [tabId, forged],
  );
  expect(await panel.answer('Deny')).toContain('Delete account');
  expect(await refused).toMatchObject({ code: 'user_denied' });
  expect(await panel.page.getByRole('radio', { name: 'Act with confirm' }).isChecked()).toBe(true);
  expect(await reached()).toEqual([]);
});

test('a button that slips under the pointer is not pressed', async ({ openTab, panel }) => {
  const { page, fail, reached } = await openTab(4);
  await page.evaluate(() => {
    const cover = (element) => Object.assign(element.style, { position: 'fixed', inset: 0, width: '100%' });
    next.addEventListener('click', () => cover(document.getElementById('delete')));
  });
  const [, asked] = await Promise.all([fail({ type: 'dblclick', selector: '#next' }), panel.answer('Deny')]);
  expect(asked).toContain('Delete account');
  expect(await reached()).toEqual(['next']);
});

test('a key that the page steers to another element at the last moment is swallowed', async ({ openTab }) => {
  const { page, fail, reached } = await openTab(4);
  await page.evaluate(() => {
    // The page hears its button being named for the gate's last look, and moves the focus then.
    const steer = () => document.activeElement === save && document.getElementById('delete').focus();
    addEventListener('peek:id-of', steer, true);
  });
  expect(await fail({ type: 'press', selector: '#save', value: 'Enter' })).toMatchObject({
    code: 'target_moved',
  });
  expect(await reached()).toEqual([]);
});

test('ask_user hands a step to the person, and a closed panel calls them', async ({
  openTab,
  panel,
  browser,
}) => {
  const { page, act, fail } = await openTab(3);
  const step = { type: 'ask_user', selector: '#password', value: 'Enter your one-time code' };
  const [, asked] = await Promise.all([act(step), panel.answer('Done')]);
  expect(asked).toContain('Enter your one-time code');

  const tabId = await browser.tabIdOf(page);
  await browser.extension.reload();
  await panel.page.close();
  const calls = () =>
    browser.extension.evaluate(
      async (id) => [
        await chrome.action.getBadgeText({ tabId: id }),
        Object.keys(await chrome.notifications.getAll()).length,
      ],
      tabId,
    );
  const ended = fail(step);
  await expect.poll(calls).toEqual(['ASK', 1]);
  await browser.setSite(new URL(page.url()).origin, { level: 1 });
  expect(await ended).toMatchObject({ status: 'denied', code: 'level_changed' });
  await expect.poll(calls).toEqual(['REC', 0]);
});
