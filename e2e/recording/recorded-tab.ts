import { test as base } from '../fixtures/test';

export { expect } from '../fixtures/test';

export const test = base.extend({
  /** Opens a tab, and gives the page with what an agent can read of its session. */
  record: async ({ browser, agent }, use) => {
    const pages = [];
    await use(async (url) => {
      const page = await browser.open(url);
      pages.push(page);
      const sessionId = await browser.sessionOf(page);
      const ask = (tool, args) => agent.call(tool, { sessionId, maxChars: 60_000, ...args });
      const timeline = async () => (await ask('get_session_summary')).timeline;
      const requests = async (query) =>
        (await ask('get_session_network_errors', { all: true, query })).requests;
      return {
        page,
        sessionId,
        ask,
        timeline,
        requests,
        request: async (query) => {
          const [latest] = await requests(query);
          return latest && ask('get_request', { requestId: latest.id });
        },
        logs: async (query) => (await ask('get_session_console_errors', { level: 'all', query })).errors,
        html: async (args) => (await ask('get_dom_snapshot', { format: 'html', ...args })).content,
        /** As in `fill Task = Buy milk`. */
        actions: async () =>
          (await timeline())
            .filter(({ kind }) => kind === 'action')
            .flatMap((action) => Array(action.count ?? 1).fill(phrase(action))),
      };
    });
    await Promise.all(pages.map((page) => page.close()));
  },
});

function phrase({ type, target, value, drop }) {
  const name = (element) => element.name ?? element.id ?? element.role ?? element.tag;
  return [type, target && name(target), value && `= ${value}`, drop && `onto ${name(drop)}`]
    .filter(Boolean)
    .join(' ');
}
