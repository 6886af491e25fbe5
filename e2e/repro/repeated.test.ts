import { json } from '../fixtures/site';
import { expect } from '../fixtures/test';
import { REPEATED } from './repeated-cases';
import { runSpecs } from './run-specs';
import { test } from './specs-fixture';

const go = (state) => `<p><button id="go">Go</button></p><script>
  document.querySelector('#go').onclick = async () => {
    const state = ${state};
    if (state === (await (await fetch('/recorded')).json())) null.asRecorded;
  };</script>`;

test.for(Object.keys(REPEATED))('%s is repeated', async (name, { browser, agent, specs }) => {
  const { serve } = specs;
  const { html, routes, other, before, person, state, wanted } = REPEATED[name];
  const body = other ? html((await serve(other)).origin) : html;
  const site = await serve({ '/': `<!doctype html><title>App</title>${body}${go(state)}`, ...routes });
  if (before) {
    const earlier = await browser.open(site.url());
    await before(earlier);
    await earlier.close();
  }
  const tab = await browser.open(site.url());
  const sessionId = await browser.sessionOf(tab);
  await person(tab, { browser });
  await expect
    .poll(() => tab.evaluate(state))
    .toEqual(wanted instanceof RegExp ? expect.stringMatching(wanted) : wanted);
  site.routes['/recorded'] = json(await tab.evaluate(state));
  await Promise.all([tab.waitForEvent('pageerror'), tab.locator('#go').click()]);

  const rerun = await agent.call('rerun_session');
  const { code, ...generated } = await agent.call('generate_playwright_repro', {
    verify: !!other,
    maxChars: 30_000,
  });
  const steps = code.slice(code.indexOf('await page.goto'), code.indexOf('// What follows'));
  expect(rerun, `${rerun.summary}\n${steps}`).toMatchObject({ verdict: 'reproduced' });
  expect(generated, generated.summary).toMatchObject({
    verdict: other ? 'reproduced' : 'unverified',
    sessionId,
  });
  specs.sources[name] = code;
  await agent.call('close_session', { sessionId: rerun.sessionId });
  await tab.close();
});

test('the generated tests fail because of the bug', { timeout: 900_000 }, async ({ home, specs }) => {
  for (const [name, outcome] of Object.entries(await runSpecs(home, specs.sources)))
    expect.soft(outcome, name).toMatch(/^Error: the recorded bug/);
});
