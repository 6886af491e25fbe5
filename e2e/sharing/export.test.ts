import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SHOP_LOGIN } from '@peek/cli/demo/shop-server';
import { hitCheckoutBug, signIn } from '@peek/cli/demo/shopper';
import { har as validateHar } from 'har-validator';
import { connectAgent } from '../fixtures/agent';
import { runPeek } from '../fixtures/cli';
import { createHome } from '../fixtures/home';
import { expect, test } from '../fixtures/test';

const QUESTIONS = [
  ['get_session_summary'],
  ['get_session_console_errors'],
  ['get_session_network_errors', { all: true }],
  ['get_user_action_before_error'],
  ['get_performance'],
  ['query_dom_history'],
  ['get_dom_snapshot', { format: 'html' }],
  ['generate_playwright_repro', { verify: false, network: 'recorded' }],
];

async function answers(agent, sessionId) {
  const replies = [];
  for (const [tool, args] of QUESTIONS)
    replies.push(await agent.call(tool, { sessionId, maxChars: 1_000_000, ...args }));
  for (const { id } of replies[2].requests)
    replies.push(await agent.call('get_request', { sessionId, requestId: id, maxChars: 1_000_000 }));
  return replies;
}

async function recordBug({ browser, shop, agent }) {
  const page = await browser.open(shop.url('/login'));
  await signIn(page);
  await hitCheckoutBug(page);
  const sessionId = await browser.sessionOf(page);
  await expect
    .poll(async () => (await agent.call('get_user_action_before_error', { sessionId })).error?.code)
    .toBeTruthy();
  await page.close();
  await expect
    .poll(
      async () => (await agent.call('list_recent_sessions')).sessions.find(({ id }) => id === sessionId).live,
    )
    .toBe(false);
  return sessionId;
}

test('a recording travels: as a bundle with the same answers, and as a report, a HAR and a test', async ({
  browser,
  shop,
  agent,
  home,
  peek,
  onTestFinished,
}) => {
  const sessionId = await recordBug({ browser, shop, agent });
  const exported = async (out) => {
    const { stdout } = await peek(['sessions', 'export', sessionId, '--out', out]);
    expect(stdout).toMatch(/It holds .*page text/);
    return readFileSync(join(home.dir, out), 'utf8');
  };

  await exported('bug.peek');
  const colleague = createHome();
  const theirAgent = await connectAgent(colleague);
  onTestFinished(() => theirAgent.close().then(colleague.remove));
  for (const outcome of ['imported', 'already-there']) {
    const { stdout } = await runPeek(colleague, ['sessions', 'import', join(home.dir, 'bug.peek'), '--json']);
    expect(JSON.parse(stdout)).toMatchObject({ outcome, id: sessionId, source: 'import' });
  }
  expect((await theirAgent.call('list_recent_sessions', { query: 'place order' })).sessions).toHaveLength(1);
  expect(await answers(theirAgent, sessionId)).toEqual(await answers(agent, sessionId));

  const report = await exported('bug.md');
  expect(report).toMatch(/Type `SPRING20` into `textbox "Coupon"`\n\d+\. Click `button "Place order"`/);
  expect(report).toMatch(/## What happened\n\n```\n.*TypeError/);

  const har = await exported('bug.har');
  await validateHar(JSON.parse(har));
  expect(JSON.parse(har).log.entries.some(({ request }) => request.postData?.text.includes('SPRING20'))).toBe(
    true,
  );
  expect(har).not.toContain(SHOP_LOGIN.password);

  expect(await exported('bug.spec.ts')).toContain("getByRole('button', { name: 'Place order'");
});

test('page text cannot leave the code that holds it in a report', async ({ browser, serve, peek }) => {
  const site = await serve({ '/': '<button>` [click](http://evil.example) `</button>' });
  const page = await browser.open(site.url());
  await page.getByRole('button').click();
  await page.evaluate(() => console.error('one\n```\n# Heading'));
  const { stdout } = await peek([
    'sessions',
    'export',
    await browser.sessionOf(page),
    '--format',
    'markdown',
    '--out',
    '-',
  ]);
  expect(stdout).toContain('Click `` button "` [click](http://evil.example) `" ``');
  expect(stdout).toContain('````\none\n```\n# Heading\n');
  await page.close();
});

test("a page's escape codes never reach the terminal", async ({ browser, serve, peek }) => {
  const page = await browser.open((await serve({ '/': '<h1>Till</h1>' })).url());
  await page.evaluate(() => console.error('Paid \u001b[31mtwice\u001b]52;c;cm0=\u0007 \u009b2J\b`\u001b``'));
  for (const line of [
    'export --format markdown --out -',
    'export --format har --out -',
    'export --format playwright --out -',
    'show --json',
    'show',
  ]) {
    const { stdout: printed } = await peek(['sessions', ...line.split(' '), await browser.sessionOf(page)]);
    expect(printed, line).toMatch(line.includes('markdown') ? 'Paid twice' : /\w/);
    expect(printed, line).not.toMatch(/(?![\n\t])\p{Cc}/u);
  }
  await page.close();
});

test('prune lists, then deletes, what policy.json no longer keeps, and nothing under a broken one', async ({
  browser,
  serve,
  home,
  peek,
}) => {
  const site = await serve({ '/': '<h1>Old</h1>' });
  const [closed, open] = [await browser.open(site.url()), await browser.open(site.url())];
  const [closedId, openId] = [await browser.sessionOf(closed), await browser.sessionOf(open)];
  await closed.close();
  const json = async (...args) => JSON.parse((await peek(['sessions', ...args, '--json'])).stdout);
  const ids = ({ sessions }) => sessions.map(({ id }) => id);
  mkdirSync(home.peekHome, { recursive: true });

  writeFileSync(join(home.peekHome, 'policy.json'), '{"retention": {"maxMegabytes": 0.001');
  expect(await json('prune')).toMatchObject({ code: 'policy_unreadable' });
  writeFileSync(join(home.peekHome, 'policy.json'), '{"retention": {"maxMegabytes": 0.001}}');
  await expect.poll(async () => ids(await json('prune', '--dry-run'))).toContain(closedId);
  expect(ids(await json('prune'))).toContain(closedId);
  expect(ids(await json('list'))).toEqual([openId]);
});
