import { serveSite } from '../fixtures/site';
import { LOCAL_ONLY, stateOfPage } from './page-state';
import { runSpecs } from './run-specs';

/**
 * Records each flow on a site of its own, then runs all generated tests, each with one more check: that it
 * ends in the state that the person reached. A flow is `[path, perform]`, and waits for its own end.
 */
export async function replayFlows({ home, browser, agent }, flows, { routes, env } = {}) {
  const sites = [];
  const [codes, sources] = [{}, {}];
  try {
    for (const [name, [path, perform]] of Object.entries(flows)) {
      const site = await serveSite(routes);
      sites.push(site);
      site.server.prependListener('request', (_request, response) =>
        response.setHeader('content-security-policy', LOCAL_ONLY),
      );
      const page = await browser.open(site.url(path));
      const sessionId = await browser.sessionOf(page);
      await perform(page, { agent, sessionId });
      const state = await page.evaluate(stateOfPage);
      const { code } = await agent.call('generate_playwright_repro', {
        sessionId,
        verify: false,
        maxChars: 100_000,
      });
      await page.close();
      codes[name] = code;
      sources[name] = `${code}
test.afterEach(({ page }) => expect.poll(() => page.evaluate(${stateOfPage})).toEqual(${JSON.stringify(state)}));`;
    }
    const outcomes = await runSpecs(home, sources, { env });
    return Object.fromEntries(
      Object.keys(flows).map((name) => [name, { code: codes[name], outcome: outcomes[name] }]),
    );
  } finally {
    await Promise.all(sites.map((site) => site.close()));
  }
}
