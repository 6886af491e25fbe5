import { click, expect, test } from '../fixtures/tab';

const FORTY_DAYS_MS = 40 * 24 * 60 * 60_000;

test.for([
  ['40 days back', -FORTY_DAYS_MS],
  ['40 days ahead', FORTY_DAYS_MS],
])(
  'a clock that jumps %s ends a token and level 4, for good',
  async ([_how, ms], { openTab, panel, browser, agent, later }) => {
    const asking = await openTab(3);
    const raised = await openTab(4);
    const [{ confirmToken }] = await Promise.all([
      agent.call('request_authorization', asking.args(click('#save'))),
      panel.answer('Allow once'),
    ]);
    const clickInRaised = async () => {
      // A session does not go on across a jump.
      await raised.page.reload();
      await agent.call('list_recent_sessions');
      return raised.fail(click('#save'), { sessionId: await browser.sessionOf(raised.page) });
    };
    await later(ms, async () => {
      // Any late event of the tab ends the token's session first.
      const { code } = await asking.fail(click('#save'), { confirmToken });
      expect(['invalid_token', 'session_ended']).toContain(code);
      expect(await clickInRaised()).toMatchObject({ code: 'level_too_low' });
    });
    expect(await clickInRaised()).toMatchObject({ code: 'level_too_low' });
    expect([await asking.reached(), await raised.reached()]).toEqual([[], []]);
  },
);
