import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { json } from '../fixtures/site';
import { expect, test } from '../fixtures/test';

/** Every agent here has both addresses set to a stand-in or to nothing usable, so no query leaves the machine. */
async function searcher(home, env) {
  const agent = await connectAgent(home, {
    args: ['--tools', 'web'],
    env: { PEEK_SEARXNG_URL: '', PEEK_DUCKDUCKGO_URL: 'unset', ...env },
  });
  onTestFinished(agent.close);
  return agent;
}

const hit = (href, title, kind = '') =>
  `<div class="result ${kind}"><h2><a class="result__a" href="${href}">${title}</a></h2><a class="result__snippet">All\n about <b>it</b></a></div>`;

test("web_search reads DuckDuckGo's page, and tells a refusal from no results", async ({ home, serve }) => {
  const site = await serve({
    '/html/': [
      hit('https://ads.test/', 'Buy', 'result--ad'),
      hit('//duckduckgo.com/l/?uddg=https%3A%2F%2Fdocs.test%2Fa%3Fb%3D1&amp;rut=9', 'Q &amp; A'),
      hit('javascript:void 0', 'Script'),
    ].join(''),
  });
  const agent = await searcher(home, { PEEK_DUCKDUCKGO_URL: site.url('/html/') });
  expect((await agent.call('web_search', { query: 'a&b c' })).results).toEqual([
    { title: 'Q & A', url: 'https://docs.test/a?b=1', snippet: 'All about it' },
  ]);
  expect(site.requests).toEqual(['GET /html/?q=a%26b+c']);

  site.routes['/html/'] = '<div class="no-results">No results.</div>';
  expect((await agent.call('web_search', { query: 'x' })).results).toEqual([]);
  site.routes['/html/'] = '<form>Select all squares with a duck</form>';
  expect((await agent.fail('web_search', { query: 'x' })).code).toBe('search_failed');
});

test('web_search asks SearXNG when it is set, and sends it no token', async ({ home, serve }) => {
  const results = ['one', 'two'].map((title) => ({ title, url: `https://${title}.test/`, content: 'Text' }));
  const site = await serve({ '/searx/search': json({ results }) });
  const agent = await searcher(home, { PEEK_SEARXNG_URL: site.url('/searx/') });
  const reply = await agent.call('web_search', { query: '401 at /me?access_token=abc123def456', limit: 1 });
  expect(reply.results).toEqual([{ title: 'one', url: 'https://one.test/', snippet: 'Text' }]);
  expect(site.requests[0]).toContain('format=json');
  expect(site.requests[0]).not.toContain('abc123def456');

  site.routes['/searx/search'] = json({}, 403);
  expect((await agent.fail('web_search', { query: 'x' })).next).toContain('search.formats');
});

test('web_search is not offered unless its group is named', async ({ agent }) => {
  expect((await agent.client.listTools()).tools.map(({ name }) => name)).not.toContain('web_search');
});
