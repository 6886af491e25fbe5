import { expect } from '../fixtures/test';
import { CASES } from './cases';
import { mark } from './mark';
import { runSpecs } from './run-specs';
import { test } from './specs-fixture';

/** Lets a table hold patterns where `toMatchObject` wants matchers. */
const matching = (wanted) => {
  if (wanted instanceof RegExp) return expect.stringMatching(wanted);
  if (Array.isArray(wanted)) return wanted.map(matching);
  if (!(wanted instanceof Object)) return wanted;
  return Object.fromEntries(Object.entries(wanted).map(([key, value]) => [key, matching(value)]));
};

test.for(Object.keys(CASES))('the rerun judges %s', async (name, { browser, agent, serve, specs }) => {
  const { app, routes, path, person, subject = { kind: 'error' }, args, later } = CASES[name];
  const tab = await browser.open((await serve({ ...app, ...routes })).url(path));
  const sessionId = await browser.sessionOf(tab);
  tab.on('dialog', (dialog) => (dialog.type() === 'prompt' ? dialog.accept('Bob') : dialog.dismiss()));
  const problems = (kind, count) =>
    expect
      .poll(async () => (await agent.call('get_session_summary', { sessionId })).problems)
      .toContainEqual(expect.objectContaining({ kind, count }));
  if (person) await person(tab, { problems, mark: (selector) => mark(browser, tab, selector) });
  else await tab.getByText('Go').click();
  if (subject && !args?.expect) {
    const explained = () => agent.call('get_user_action_before_error', { sessionId });
    await expect.poll(explained).toMatchObject({ subject: matching(subject) });
  }

  for (const [index, [verdict, changes, says, blind]] of later.entries()) {
    const site = await specs.serve({ ...app, ...routes, ...changes });
    const run = { sessionId, baseUrl: site.origin, ...args };
    const reply = await agent.call('rerun_session', run);
    expect.soft(reply, `${index}: ${reply.summary}`).toMatchObject({ verdict, ...matching(says) });
    expect(reply.subject).toEqual(subject ? expect.objectContaining(matching(subject)) : undefined);
    await agent.call('close_session', { sessionId: reply.sessionId });

    const generated = await agent.call('generate_playwright_repro', {
      ...run,
      verify: !!blind,
    });
    expect(generated.subject).toEqual(reply.subject);
    if (blind) expect.soft(generated.divergence, generated.summary).toEqual(reply.divergence);
    else {
      specs.sources[`${name} ${index}`] = generated.code;
      specs.deserved[`${name} ${index}`] = verdict === 'fixed' ? 'passed' : verdict;
    }
  }
  await tab.close();
});

test('the generated tests agree with the reruns', { timeout: 900_000 }, async ({ home, specs }) => {
  const verdictOf = (outcome) =>
    outcome === 'passed'
      ? outcome
      : outcome.startsWith('Error: the recorded bug')
        ? 'reproduced'
        : 'diverged';
  const outcomes = await runSpecs(home, specs.sources, {
    env: { PEEK_SECRET_URL: '?token=a1b2c3d4e5f6g7h8i9', PEEK_SECRET_PROMPT: 'Bob' },
  });
  const verdicts = Object.entries(outcomes).map(([key, outcome]) => [key, verdictOf(outcome)]);
  expect(Object.fromEntries(verdicts), JSON.stringify(outcomes, null, 1)).toEqual(specs.deserved);
});
