import { vi } from 'vitest';
import { click, expect, test } from '../fixtures/tab';

const button = (panel, name) => panel.page.getByRole('button', { name, exact: true });
const settingsOf = (panel) =>
  panel.page.evaluate(() => chrome.storage.local.get(['sites', 'tabGrants', 'allowances']));

/**
 * Clicks a control, and clicks the same spot again once the panel has followed. The panel's animation clock
 * stands still meanwhile, so the second click is a quick one however slow the machine is.
 */
async function clickTwice({ page }, control, followed) {
  await control.click({ trial: true });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await page.evaluate(() => {
    window.pressed = [];
    document.body.onclick = ({ target }) => {
      const control = target.closest('button, label');
      if (control) pressed.push(control.textContent);
    };
  });
  await page.mouse.down();
  await page.mouse.up();
  await followed();
  await page.mouse.down();
  await page.mouse.up();
  const live = await page.evaluate(() =>
    [...document.querySelectorAll('.choice')].filter(
      (each) => getComputedStyle(each).pointerEvents !== 'none',
    ),
  );
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
  await cdp.detach();
  return { pressed: await page.evaluate('pressed'), liveChoices: live.length };
}

test('of two quick clicks on an answer only the first counts, at every width', async ({ openTab, panel }) => {
  const { act, fail, reached } = await openTab(3);
  const before = await settingsOf(panel);
  for (const [width, name, call] of [
    [320, 'Allow once', act],
    [360, 'Deny', fail],
    [360, 'Stop', fail],
    [640, 'Deny', fail],
  ]) {
    await panel.page.setViewportSize({ width, height: 800 });
    const reply = call(click('#save'));
    await panel.prompt.waitFor();
    const followed = () =>
      reply.then(() => panel.page.locator('.agent-control').waitFor({ state: 'hidden' }));
    // Whichever choice has come under the pointer, none of them would take a click.
    expect(await clickTwice(panel, button(panel, name), followed)).toEqual({
      pressed: [name],
      liveChoices: 0,
    });
  }
  expect([await settingsOf(panel), await reached()]).toEqual([before, ['save']]);
});

test('a second click answers no next prompt, turns no next site off, and undoes no switch', async ({
  openTab,
  panel,
  agent,
}) => {
  await panel.page.setViewportSize({ width: 360, height: 2_000 });
  const { args } = await openTab(3);
  const first = agent.fail('request_authorization', args(click('#save')));
  await panel.prompt.waitFor();
  const second = agent.call('request_authorization', args(click('#next')));
  await panel.prompt.getByText('1 more waiting').waitFor();
  const next = () => panel.prompt.getByText('button "Next"').waitFor();
  expect((await clickTwice(panel, button(panel, 'Deny'), next)).pressed).toEqual(['Deny']);
  await panel.answer('Allow once');
  await Promise.all([first, second]);

  const resumable = () => button(panel, 'Resume').waitFor();
  expect((await clickTwice(panel, button(panel, 'Pause'), resumable)).pressed).toEqual(['Pause']);
  const mask = panel.page.getByRole('checkbox', { name: 'Mask all typing' });
  await clickTwice(panel, mask, () => {});
  expect(await mask.isChecked()).toBe(true);
  // What the system counts as a double click is one, however long it took.
  await mask.click({ trial: true });
  await panel.page.mouse.down({ clickCount: 2 });
  await panel.page.mouse.up({ clickCount: 2 });
  expect(await mask.isChecked()).toBe(true);

  const { page } = await openTab(3);
  await page.goto('about:blank');
  await panel.page.getByText('Nothing to record here').waitFor();
  const offs = panel.page.getByRole('button', { name: 'Turn off' });
  const count = await offs.count();
  const fewer = () => expect.poll(() => panel.page.locator('.rows li').count()).toBe(count - 1);
  expect((await clickTwice(panel, offs.first(), fewer)).pressed).toEqual(['Turn off']);
});

test('a second click on Stop does not reach what was scrolled under it', async ({ openTab, panel }) => {
  await openTab(4);
  await panel.page.setViewportSize({ width: 360, height: 300 });
  await panel.page
    .locator('.choice', { hasText: 'Suggest-only' })
    .evaluate((choice) => scrollBy(0, choice.getBoundingClientRect().y - 16));
  const gone = () => panel.page.locator('.agent-control').waitFor({ state: 'hidden' });
  expect((await clickTwice(panel, button(panel, 'Stop'), gone)).pressed).toEqual(['Stop']);
  await panel.page.setViewportSize({ width: 360, height: 800 });
});

test('"Always" is offered only for what it would spare, and ends with Stop or a lower level', async ({
  openTab,
  panel,
  agent,
  serve,
}) => {
  const { page, args, act, fail, reached } = await openTab(3);
  const elsewhere = { type: 'navigate', value: (await serve()).url() };
  for (const actions of [click('#delete'), [click('#save'), click('#delete')], elsewhere]) {
    const refused = agent.fail('request_authorization', args(actions));
    await panel.prompt.waitFor();
    expect(await panel.prompt.locator('.answers button').allInnerTexts()).toEqual(['Allow once', 'Deny']);
    // These prompts belong to no running batch.
    await button(panel, 'Stop').press('Enter');
    expect(await refused).toMatchObject({ code: 'stopped' });
    await panel.prompt.waitFor({ state: 'hidden' });
  }

  for (const end of [
    () => button(panel, 'Stop').press('Enter'),
    () => panel.choose(page, 1).then(() => panel.choose(page, 3)),
    () => panel.choose(page, 0).then(() => panel.choose(page, 3)),
  ]) {
    const [, asked] = await Promise.all([act(click('#save')), panel.answer('Always for this site')]);
    expect(asked).toContain('every ordinary click');
    await act(click('#next'));
    await end();
    await button(panel, 'Revoke click').waitFor({ state: 'hidden' });
  }
  const sessionId = await vi.waitUntil(async () => {
    const { sessions } = await agent.call('list_recent_sessions', { origin: new URL(page.url()).origin });
    return sessions.find(({ live }) => live)?.id;
  }, 45_000);
  await Promise.all([fail(click('#save'), { sessionId }), panel.answer('Deny')]);
  expect(await reached()).toHaveLength(6);
});

test('going back to another site, and a picture of one that is off, ask at level 4 too', async ({
  openTab,
  panel,
  browser,
  serve,
}) => {
  const mail = await serve({ '/': 'Inbox' });
  const { site, page, act, fail } = await openTab(4, {
    path: '/',
    routes: { '/': `<iframe src="${mail.url()}"></iframe>` },
  });
  expect((await act({ type: 'screenshot' })).images).toHaveLength(1);
  await browser.setSite(mail.origin, { level: 0 });
  const [reply, asked] = await Promise.all([fail({ type: 'screenshot' }), panel.answer('Deny')]);
  expect([asked, reply.images]).toEqual([expect.stringContaining('frames a site that is off'), []]);

  for (const each of [mail, site]) await page.goto(each.url());
  const [, leaving] = await Promise.all([fail({ type: 'back' }), panel.answer('Deny')]);
  expect([leaving, page.url()]).toEqual([expect.stringContaining('leaves the site'), site.url()]);
});
