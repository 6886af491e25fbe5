import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';
import { readSession } from './stored';

const PAGE = `<!doctype html><title>App</title><button onclick="throw new Error('cannot pay')">Pay</button>
  <form onsubmit="return false"></form><p style="height: 300vh"></p>`;

test('the default session is the one that the person last used', async ({
  home,
  browser,
  agent,
  serve,
  peek,
}) => {
  const site = await serve({ '/': PAGE, '/poll': json({}) });
  const tabs = [];
  for (const path of ['/?a', '/?b']) {
    const page = await browser.open(site.url(path));
    tabs.push({ page, id: await browser.sessionOf(page) });
  }
  const [{ page: a, id: idOfA }, { page: b, id: idOfB }] = tabs;
  const latest = async () => (await agent.call('get_session_summary')).sessionId;
  const byScript = (script) =>
    Promise.all([a.waitForEvent('load'), a.evaluate(`void setTimeout(() => ${script})`)]);
  const scrolled = () =>
    expect
      .poll(
        async () =>
          (await latest()) && readSession(home, idOfA, (recording) => recording.last('action')?.type),
      )
      .toBe('scroll');

  await b.click('button');
  const background = {
    scroll: () => a.evaluate(() => scrollTo(0, 50)).then(scrolled),
    request: () => a.evaluate(() => fetch('/poll').then(({ ok }) => ok)),
    error: () => a.evaluate(() => console.error('socket closed')),
    change: () => a.evaluate(() => document.querySelector('p').append('tick')),
    route: () => a.evaluate(() => history.pushState(null, '', '/?slide=2')),
    submit: () => a.evaluate(() => document.forms[0].requestSubmit()),
    reload: () => byScript('location.reload()'),
    redirect: () => byScript('location.assign("/?next")'),
  };
  for (const [name, happen] of Object.entries(background)) {
    await happen();
    expect(await latest(), name).toBe(idOfB);
  }
  expect((await agent.call('get_user_action_before_error')).error.message).toContain('cannot pay');
  expect((await agent.call('list_recent_sessions', { limit: 1 })).sessions).toMatchObject([
    { id: idOfB, default: true },
  ]);
  expect(JSON.parse((await peek(['sessions', 'show', '--json'])).stdout).sessionId).toBe(idOfB);

  const place = { tabId: await browser.tabIdOf(a), origin: site.origin };
  const uses = {
    key: () => a.keyboard.press('Escape'),
    reload: () => a.reload(),
    address: () => a.goto(site.url('/?typed')),
    fragment: () => a.goto(site.url('/?typed#part')),
    back: () => a.goBack(),
    async mark() {
      const start = await browser.askWorker({ type: 'start-mark', place });
      expect(await browser.askWorker({ type: 'save-mark', mark: { ...start, note: 'Wrong total' } })).toEqual(
        {},
      );
    },
  };
  for (const [name, use] of Object.entries(uses)) {
    await use();
    expect(await latest(), name).toBe(idOfA);
    await b.click('button');
    expect(await latest(), `a click after ${name}`).toBe(idOfB);
  }

  // An idle tab that stirs begins a session, which nobody has used.
  await browser.context.serviceWorkers()[0].evaluate(() => {
    const { now } = Date;
    Date.now = () => now() + 31 * 60_000;
  });
  await background.error();
  expect((await agent.call('list_recent_sessions')).sessions).toHaveLength(3);
  expect(await latest()).toBe(idOfB);
});
