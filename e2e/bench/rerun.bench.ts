import assert from 'node:assert/strict';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { serveSite } from '../fixtures/site';
import { runSpecs } from '../repro/run-specs';

const TODOS = ['milk', 'bread', 'eggs', 'tea', 'rice', 'salt', 'oil'];
const STEPS = [
  ...TODOS.flatMap((todo) => [
    `page.getByPlaceholder('What needs to be done?').fill('${todo}')`,
    "page.getByPlaceholder('What needs to be done?').press('Enter')",
  ]),
  ...TODOS.slice(0, 3).map(
    (todo) => `page.getByRole('listitem').filter({ hasText: '${todo}' }).getByRole('checkbox').check()`,
  ),
  ...['Active', 'Completed'].map((name) => `page.getByRole('link', { name: '${name}' }).click()`),
];

/** A rerun through a real MCP client, beside Playwright's runner on a test of the same steps that a person would write. */
export default async function ({ home, measure, row }) {
  const [site, browser, agent] = await Promise.all([serveSite(), openBrowser(home), connectAgent(home)]);
  try {
    const url = site.url('/npm/todomvc/examples/react/index.html');
    const tab = await browser.open(url);
    const sessionId = await browser.sessionOf(tab);
    for (const step of STEPS) await new Function('page', `return ${step}`)(tab);
    await agent.call('get_session_summary', { sessionId });
    await browser.close();

    const spec = `import { expect, test } from '@playwright/test';
      test('todos', async ({ page }) => {
        await page.goto('${url}');
        ${STEPS.map((step) => `await ${step};`).join('\n')}
        await expect(page.locator('#todo-list li, .todo-list li')).toHaveCount(3);
      });`;
    const { rerun, runner } = await measure({
      async rerun() {
        const reply = await agent.call('rerun_session', { sessionId });
        assert.deepEqual([reply.verdict, reply.steps.length], ['passed', 20], reply.summary);
        await agent.call('close_session', { sessionId: reply.sessionId });
      },
      runner: async () => assert.deepEqual(await runSpecs(home, { spec }), { spec: 'passed' }),
    });
    row('A rerun of 20 steps', rerun, { reference: runner, maxRatio: 1.2 });
  } finally {
    await Promise.all([browser.close(), agent.close(), site.close()]);
  }
}
