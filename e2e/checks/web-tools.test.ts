import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { chromiumWith } from '../fixtures/chromium-with';
import { expect, test } from '../fixtures/test';

test.skipIf(process.platform === 'win32')(
  "webmcp-tools judges a page's tools in a browser that has WebMCP",
  async ({ home, serve }) => {
    const PEEK_CHROMIUM = await chromiumWith(home, '--enable-blink-features=WebMCP');
    const agent = await connectAgent(home, { env: { PEEK_CHROMIUM } });
    onTestFinished(agent.close);
    const url = (await serve()).url('/checks/web-tools.html');
    const { findings, skipped } = await agent.call('run_checks', { url, checks: ['webmcp-tools'] });
    expect(skipped).toEqual([]);
    expect(findings.map(({ evidence }) => evidence.tool).sort()).toEqual(['says_nothing', 'takes_text']);
  },
);
