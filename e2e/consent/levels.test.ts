import { mkdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { click, expect, test } from '../fixtures/tab';

const denied = (code) => ({ status: 'denied', code });

test('each level allows what its label says, and no more', async ({ openTab, panel, agent }) => {
  const { page, sessionId, args, act, fail, reached, audited } = await openTab(1);
  const suggestion = { sessionId, selector: '#save', label: 'Press "this" } one' };
  const outline = () => page.evaluate(() => getComputedStyle(save).outlineStyle);
  expect(await fail(click('#save'))).toMatchObject(denied('level_too_low'));
  expect(await agent.fail('request_authorization', args(click('#save')))).toMatchObject(
    denied('level_too_low'),
  );
  expect(await agent.fail('suggest_element', suggestion)).toMatchObject(denied('level_too_low'));
  expect(await outline()).toBe('none');

  await panel.choose(page, 2);
  await page.evaluate(() => {
    window.mutations = 0;
    new MutationObserver(() => mutations++).observe(document, {
      subtree: true,
      childList: true,
      attributes: true,
    });
  });
  expect(await agent.call('suggest_element', suggestion)).toMatchObject({
    shown: true,
    element: { name: 'Save' },
  });
  expect(await outline()).toBe('solid');
  expect(await page.evaluate(() => getComputedStyle(document.documentElement, '::after').content)).toBe(
    JSON.stringify('test-agent: Press "this" } one'),
  );
  expect(await agent.call('suggest_element', { sessionId })).toMatchObject({ shown: false });
  expect([await outline(), await page.evaluate('mutations')]).toEqual(['none', 0]);
  expect(await fail(click('#save'))).toMatchObject(denied('level_too_low'));
  expect(await reached()).toEqual([]);

  await panel.choose(page, 4);
  await act(click('#save'));
  expect(await reached()).toEqual(['save']);

  await panel.choose(page, 0);
  await expect.poll(async () => (await fail(click('#save'))).code).toBe('origin_off');
  expect(await reached()).toEqual([]);
  expect(audited().at(-1)).toMatchObject({ decision: 'denied', basis: 'origin_off' });
});

test('at level 3 the user allows once, denies, allows always and revokes', async ({ openTab, panel }) => {
  const { page, act, fail, reached, audited } = await openTab(3);
  const once = act(click('#save'), { reason: 'to save <b>now</b>' });
  await panel.prompt.waitFor();
  expect(await page.evaluate(() => [getComputedStyle(save).outlineStyle, reached])).toEqual(['solid', []]);
  expect(await panel.answer('Allow once')).toMatch(/test-agent.*to save <b>now<\/b>.*click button "Save"/s);
  await once;
  expect(await reached()).toEqual(['save']);
  expect(await page.evaluate(() => getComputedStyle(save).outlineStyle)).toBe('none');

  const [refused] = await Promise.all([
    fail([click('#save'), click('#next')], { continueOnError: true }),
    panel.answer('Deny'),
  ]);
  expect(refused).toMatchObject({ ...denied('user_denied'), notRun: 1 });
  expect(await reached()).toEqual([]);

  await Promise.all([act([click('#save'), click('#next')]), panel.answer('Always for this site')]);
  expect(await reached()).toEqual(['save', 'next']);
  const [, asked] = await Promise.all([
    fail({ type: 'fill', selector: '#password', value: 'hunter2-x' }, { reason: 'enter hunter2-x' }),
    panel.answer('Deny'),
  ]);
  expect(asked).toContain('•••••••••');
  await Promise.all([fail(click('#delete')), panel.answer('Deny')]);

  const revoke = panel.page.getByRole('button', { name: 'Revoke click' });
  await revoke.click();
  await revoke.waitFor({ state: 'hidden' });
  await Promise.all([fail(click('#save')), panel.answer('Deny')]);
  expect(await reached()).toEqual([]);

  expect(audited().slice(0, 3)).toMatchObject([
    {
      event: 'action',
      client: 'test-agent',
      target: 'button "Save" (#save)',
      decision: 'allowed',
      basis: 'user: allow once',
    },
    { event: 'result', reason: 'to save <b>now</b>', outcome: 'done' },
    { event: 'action', decision: 'denied', basis: 'user_denied', outcome: 'not run' },
  ]);
  expect(JSON.stringify(audited())).not.toContain('hunter2');
});

test('a prompt that is unanswered denies, and one whose call is cancelled goes away', async ({
  openTab,
  panel,
  agent,
  later,
}) => {
  const { args, fail, reached, audited } = await openTab(3);
  const waiting = fail(click('#save'));
  await panel.prompt.waitFor();
  expect(await later(41_000, () => waiting)).toMatchObject(denied('prompt_unanswered'));
  await panel.prompt.waitFor({ state: 'hidden' });

  const cancel = new AbortController();
  const call = agent.client.callTool({ name: 'execute_action', arguments: args(click('#save')) }, undefined, {
    signal: cancel.signal,
  });
  await panel.prompt.waitFor();
  cancel.abort();
  await expect(call).rejects.toThrow();
  await panel.prompt.waitFor({ state: 'hidden' });
  await expect.poll(() => audited().map(({ basis }) => basis)).toEqual(['prompt_unanswered', 'cancelled']);
  expect(await reached()).toEqual([]);
});

test('level 4 holds in its own tab, until Stop or for 60 minutes', async ({
  openTab,
  panel,
  browser,
  agent,
  later,
}) => {
  const { site, page, fail, reached } = await openTab(4);
  await panel.page.getByText('60 min left').waitFor();
  const twin = await browser.open(page.url());
  const inTwin = { sessionId: await browser.sessionOf(twin), actions: [click('#save')] };
  expect(await agent.fail('execute_action', inTwin)).toMatchObject(denied('level_too_low'));
  await twin.close();

  const stopped = fail([click('#save'), { type: 'wait', value: '40000' }, click('#next')]);
  await expect.poll(reached).toEqual(['save']);
  await panel.page.getByRole('button', { name: 'Stop', exact: true }).click();
  expect(await stopped).toMatchObject(denied('stopped'));
  expect(await fail(click('#next'))).toMatchObject(denied('level_too_low'));
  expect(await reached()).toEqual([]);

  await panel.choose(page, 4);
  await later(61 * 60_000, async () => {
    // The session has idled out by then too.
    await page.reload();
    await agent.call('list_recent_sessions', { origin: site.origin });
    expect(await fail(click('#save'), { sessionId: await browser.sessionOf(page) })).toMatchObject(
      denied('level_too_low'),
    );
  });
  expect(await reached()).toEqual([]);
});

test('what is destructive asks at level 4 too, however it would be pressed', async ({ openTab, panel }) => {
  const { page, act, fail, reached } = await openTab(4);
  for (const [actions, term] of [
    [click('#icon'), 'delete'],
    [{ ...click('#trash svg'), force: true }, 'remove'],
    [click('#pay'), 'pay'],
    [click('#card'), 'erase'],
    [{ type: 'press', selector: '#delete', value: 'Space' }, 'delete'],
    [
      [
        { type: 'fill', selector: '#note', value: 'hi' },
        { type: 'press', value: 'Enter' },
      ],
      'send',
    ],
    [{ type: 'type', selector: '#note', value: 'there\n' }, 'send'],
    [{ type: 'select', selector: '#bulk', value: '7' }, 'delete'],
    [{ type: 'navigate', value: '/account/logOut' }, 'log out'],
  ]) {
    const [reply, asked] = await Promise.all([fail(actions), panel.answer('Deny')]);
    expect(reply).toMatchObject(denied('user_denied'));
    expect(asked).toContain(`“${term}”`);
  }
  expect(await reached()).toEqual(['bulk']);
  expect(await page.inputValue('#note')).toBe('hi');

  await act([click('#sender'), { type: 'type', selector: '#query', value: 'buy milk\n' }]);
  await Promise.all([act(click('#delete')), panel.answer('Allow once')]);
  await Promise.all([act(click('#card')), panel.answer('Allow once')]);
  expect(await reached()).toEqual(['sender', 'go', 'delete', 'inner']);
});

test('another origin asks, ends the batch, and in a frame has its own level', async ({
  openTab,
  panel,
  serve,
  browser,
}) => {
  const other = await serve();
  const elsewhere = other.url('/consent/account.html');
  const { page, fail } = await openTab(4, {
    path: '/',
    routes: { '/': `<iframe src="${elsewhere}" width="600" height="400"></iframe>` },
  });
  expect(await fail(click('#save'))).toMatchObject({
    ...denied('level_too_low'),
    summary: expect.stringContaining(other.origin),
  });
  expect(await fail(click('iframe'))).toMatchObject({ code: 'in_other_frame' });
  await page.frames()[1].focus('#save');
  expect(await fail({ type: 'press', value: 'Enter' })).toMatchObject(denied('level_too_low'));
  await browser.setSite(other.origin, { level: 0 });
  expect(await fail({ type: 'press', value: 'Enter' })).toMatchObject({ code: 'in_other_frame' });
  expect(await page.frames()[1].evaluate('reached')).toEqual([]);

  for (const value of ['javascript:void 0', 'data:text/html,hi', 'about:blank'])
    expect(await fail({ type: 'navigate', value })).toMatchObject(denied('unsupported_url'));
  const [reply, asked] = await Promise.all([
    fail([{ type: 'navigate', value: elsewhere }, click('#save')]),
    panel.answer('Allow once'),
  ]);
  expect(asked).toContain('leaves the site');
  expect(reply).toMatchObject({
    ...denied('origin_changed'),
    results: [{ status: 'done', observed: { url: other.origin } }, { status: 'denied' }],
  });
  expect([page.url(), await page.evaluate('reached')]).toEqual([elsewhere, []]);
});

test('policy.json tightens at once, and no action runs without it or without the log', async ({
  openTab,
  panel,
  home,
  browser,
  peek,
  onTestFinished,
}) => {
  const { site, page, act, fail, reached } = await openTab(4);
  const [policy, log] = ['policy.json', 'audit.log'].map((name) => join(home.peekHome, name));
  onTestFinished(() => rmSync(policy, { force: true }));
  writeFileSync(policy, '\ufeff{\r\n // ours\r\n "destructiveTerms": ["Next"] }');
  await Promise.all([fail(click('#next')), panel.answer('Deny')]);
  writeFileSync(policy, '{"destructiveTerms": [');
  expect(await fail(click('#save'))).toMatchObject({
    ...denied('policy_unreadable'),
    summary: expect.stringContaining('policy.json'),
  });
  rmSync(policy);

  renameSync(log, `${log}.kept`);
  mkdirSync(log);
  expect(await fail(click('#save'))).toMatchObject({ code: 'audit_failed' });
  rmSync(log, { recursive: true });
  renameSync(`${log}.kept`, log);
  expect(await reached()).toEqual([]);
  await act(click('#save'));
  expect(await reached()).toEqual(['save']);

  writeFileSync(policy, JSON.stringify({ blockedOrigins: [site.origin] }));
  expect(await fail(click('#save'))).toMatchObject({ status: 'denied' });
  const tabId = await browser.tabIdOf(page);
  await expect
    .poll(async () => (await browser.askWorker({ type: 'get-state', tabId })).tab.session)
    .toBeUndefined();
  await page.reload();
  await page.click('#save');
  const { sessions } = JSON.parse((await peek(['sessions', 'list', '--json'])).stdout);
  expect(sessions.filter(({ origin }) => origin === site.origin)).toMatchObject([{ live: false }]);

  expect(statSync(log).mode & 0o777).toBe(0o600);
  expect((await peek(['audit', 'log'])).stdout).toContain('denied: policy_unreadable');
  expect(await peek(['audit', 'verify'])).toMatchObject({ code: 0 });
  const whole = readFileSync(log, 'utf8');
  writeFileSync(log, whole.replace('"denied"', '"allowed"'));
  expect(await peek(['audit', 'verify'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('broken at line'),
  });
  writeFileSync(log, whole);
});
