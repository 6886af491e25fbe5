import { expect, test } from '../fixtures/test';

test('a server started before the first recording sees it', async ({ agent, browser, serve }) => {
  const site = await serve({ '/': '<title>First</title><script>throw new Error("early")</script>' });
  const page = await browser.open(site.url());
  const { sessions } = await agent.call('list_recent_sessions');
  expect(sessions).toMatchObject([
    { id: await browser.sessionOf(page), title: 'First', live: true, errorCount: 1 },
  ]);
});
