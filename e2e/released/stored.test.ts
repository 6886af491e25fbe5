import { describe, expect, onTestFinished, test } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { runPeek } from '../fixtures/cli';
import { createHome } from '../fixtures/home';
import { serveSite } from '../fixtures/site';
import { homeOf, releases } from './releases';
import { TILL } from './till';

const text = expect.any(String);
const number = expect.any(Number);

async function agentIn(home) {
  const agent = await connectAgent(home);
  onTestFinished(agent.close);
  return agent;
}

/** All that `record.ts` did in the tab, under the reply fields that were released. */
async function expectWholeRecording(agent, source) {
  expect((await agent.call('list_recent_sessions', { query: 'toFixed' })).sessions).toMatchObject([
    {
      id: text,
      source,
      live: false,
      origin: text,
      url: text,
      title: 'Till',
      startedAt: number,
      endedAt: number,
      eventCount: number,
      errorCount: 1,
    },
  ]);
  const { problems, timeline, gaps } = await agent.call('get_session_summary');
  expect(problems[0]).toMatchObject({ kind: 'marker', message: 'No total', ts: number });
  expect(problems.map(({ kind }) => kind)).toEqual(expect.arrayContaining(['error', 'failed-request']));
  expect(timeline).toContainEqual(expect.objectContaining({ agent: 'test-agent' }));
  expect(gaps).toMatchObject([{ reason: expect.stringContaining('paused') }]);

  const frames = [{ file: 'src/till.ts', line: 6, column: number, function: 'checkOut' }];
  const { errors } = await agent.call('get_session_console_errors');
  expect(errors).toMatchObject([{ id: text, ts: number, level: 'error', message: text, count: 1, frames }]);
  const { requests } = await agent.call('get_session_network_errors');
  expect(requests).toMatchObject([
    { id: text, ts: number, method: 'POST', url: text, type: 'fetch', status: 500, durationMs: number },
  ]);
  expect(await agent.call('get_request', { requestId: requests[0].id })).toMatchObject({
    requestBody: '{"coupon":"SPRING20"}',
    responseBody: '{"error":"No such coupon"}',
    responseHeaders: { 'content-type': 'application/json' },
  });
  expect((await agent.call('get_user_action_before_error')).subject).toMatchObject({ message: 'No total' });
  const errorId = errors[0].id;
  const explained = await agent.call('get_user_action_before_error', { errorId });
  expect(explained.error).toMatchObject({ frames, code: expect.stringContaining('order.total.toFixed') });
  expect(JSON.stringify([explained.actions, explained.requests, explained.domChanges])).toMatch(
    /Check out.*No such coupon.*Adding up/,
  );

  const { changes } = await agent.call('query_dom_history', { text: 'Adding up' });
  const textAt = async (ts) => (await agent.call('get_dom_snapshot', { format: 'text', ts })).content;
  expect(await textAt(changes[0].ts)).toContain('Adding up');
  expect(await textAt(requests[0].ts - 1)).not.toContain('Adding up');
  expect((await agent.call('get_performance')).vitals.at(-1)).toMatchObject({
    how: 'reload',
    ttfb: number,
    load: number,
  });
  expect((await agent.call('generate_playwright_repro', { errorId, verify: false })).code).toMatch(
    /SPRING20[\s\S]*Check out/,
  );
  // Its colour is in the stored stylesheet.
  const { findings, skipped } = await agent.call('run_checks', {
    checks: ['low-contrast-real', 'broken-image'],
  });
  expect({ findings, skipped }).toMatchObject({
    findings: [
      {
        check: 'low-contrast-real',
        category: 'visual',
        severity: 'error',
        message: text,
        selector: '#note',
        ref: text,
        text,
        box: {},
        viewport: text,
        ts: number,
        evidence: {},
        fix: text,
        source: text,
      },
    ],
    skipped: [],
  });
}

describe.each(releases())('what $version wrote', (release) => {
  test('its database, and the baselines and report beside it, open whole', async () => {
    const home = homeOf(release);
    const agent = await agentIn(home);
    await expectWholeRecording(agent, 'tab');
    expect(await agent.call('compare_screenshots', { selector: 'img', baseline: 'tile' })).toMatchObject({
      passed: true,
      diffPercent: 0,
    });
    const check = [
      'check',
      'latest',
      '--checks',
      'low-contrast-real',
      '--baseline',
      release.path('findings.json'),
    ];
    expect(await runPeek(home, check)).toMatchObject({ code: 0 });
    const { reports } = await agent.call('get_report');
    expect(await agent.call('get_report', { reportId: reports[0].reportId })).toMatchObject({
      pages: [{ title: 'Till' }],
      findings: [{ selector: '#note' }],
    });
  });

  test('its bundle imports whole', async () => {
    const home = createHome();
    onTestFinished(home.remove);
    expect(await runPeek(home, ['sessions', 'import', release.path('till.peek')])).toMatchObject({ code: 0 });
    await expectWholeRecording(await agentIn(home), 'import');
  });

  test('its project keeps its login and flow, and its policy holds', async () => {
    const agent = await agentIn(homeOf(release));
    expect(await agent.call('manage_project', { operation: 'read', name: 'till' })).toMatchObject({
      baseUrl: expect.stringContaining('127.0.0.1'),
      auth: { type: 'basic' },
      flows: [{ name: 'order', actions: [{ type: 'navigate' }, { type: 'click', selector: '#order' }] }],
    });
    expect((await agent.call('get_status')).limits.retention).toEqual({ maxMegabytes: 500, maxDays: 7 });
  });

  test("the extension's settings still grant what they did, and the audit log goes on", async () => {
    const home = homeOf(release);
    const site = await serveSite(TILL);
    onTestFinished(site.close);
    // The app has another port now.
    const saved = release.json('extension-settings.json');
    const [origin] = Object.keys(saved.allowances);
    const settings = JSON.parse(JSON.stringify(saved).replaceAll(origin, site.origin));
    const before = await openBrowser(home, { host: false });
    await before.askWorker({ type: 'get-state' });
    await before.extension.evaluate((stored) => chrome.storage.local.set(stored), settings);
    await before.close();

    const browser = await openBrowser(home);
    onTestFinished(browser.close);
    const page = await browser.open(site.url());
    const sessionId = await browser.sessionOf(page);
    expect((await browser.askWorker({ type: 'get-state' })).sites).toMatchObject({
      [site.origin]: { level: 3, maskTyping: true },
    });
    const agent = await agentIn(home);
    // With no panel open, only the remembered allowance can let this through.
    await agent.call('execute_action', {
      sessionId,
      reason: 'again',
      actions: [{ type: 'click', selector: '#save' }],
    });

    expect(await runPeek(home, ['audit', 'verify'])).toMatchObject({ code: 0 });
    const { entries } = JSON.parse((await runPeek(home, ['audit', 'log', '--json'])).stdout);
    expect(entries.filter(({ event }) => event === 'action')).toMatchObject([
      {
        decision: 'denied',
        client: 'test-agent',
        reason: 'to test',
        target: expect.stringContaining('Save'),
      },
      { decision: 'allowed', reason: 'to test' },
      { decision: 'allowed', reason: 'again' },
    ]);
  });
});
