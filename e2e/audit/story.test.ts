import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SHOP_LOGIN } from '@peek/cli/demo/shop-server';
import { expect, test } from '../fixtures/test';
import { audit } from './audit';

test('an agent tests the shop by itself, and hands over a report', { timeout: 400_000 }, async ({
  agent,
  shop,
  home,
}) => {
  const project = 'kiln';
  const auth = { type: 'form', username: SHOP_LOGIN.email, password: SHOP_LOGIN.password };
  await agent.call('manage_project', { operation: 'create', name: project, baseUrl: shop.origin, auth });
  const { sessionId } = await agent.call('open_session', {
    project,
    actReason: 'Testing a failing checkout',
  });
  const inSession = (tool, args) => agent.call(tool, { sessionId, ...args });
  const noticeSays = (expected) => ({ kind: 'text_contains', selector: '#notice', expected });

  const actions = [
    { type: 'navigate', value: shop.url('/products/mug') },
    { type: 'click', role: 'button', name: 'Add to basket' },
    { type: 'click', role: 'link', name: 'Basket' },
    { type: 'click', role: 'button', name: 'Place order' },
  ];
  await inSession('configure_session', {
    mocks: [{ pattern: '/api/checkout', status: 500, body: { error: 'Down' } }],
  });
  await inSession('execute_action', { actions });
  const broken = await inSession('assert_conditions', {
    conditions: [noticeSays('Placing your order'), { kind: 'no_console_errors' }],
  });
  expect(broken.results.map(({ passed }) => passed)).toEqual([true, false]);
  expect(shop.orders).toEqual([]);

  await inSession('configure_session', { colorScheme: 'dark' });
  const checked = await inSession('run_checks', {
    checks: ['visual', 'failed-requests'],
    viewports: ['mobile', 'tablet', 'laptop'],
  });
  expect(checked.findings).toContainEqual(
    expect.objectContaining({
      message: expect.stringContaining('status 500'),
      viewports: ['375x812', '768x1024', '1366x768'],
    }),
  );
  await inSession('take_screenshot', { viewport: 'mobile' });

  await agent.call('manage_project', {
    operation: 'save_flow',
    name: project,
    flow: { name: 'checkout', actions },
  });
  await inSession('configure_session', { mocks: [] });
  await inSession('execute_action', { flow: 'checkout' });
  expect(await inSession('assert_conditions', { conditions: [noticeSays('Thank you')] })).toMatchObject({
    passed: true,
  });
  expect(shop.orders).toHaveLength(1);

  const report = await audit(agent, { project, maxPages: 4 });
  expect(report.pages.map(({ title }) => title.split(' · ')[0]).slice(0, 3)).toEqual([
    'New this week',
    'Your orders',
    'Your basket',
  ]);
  expect(report.leftOut).toContainEqual({
    url: shop.url('/logout'),
    reason: 'destructive',
    detail: 'log out',
  });

  const { reportId } = report;
  const files = [
    await agent.call('get_report', { reportId, format: 'html', path: join(home.dir, 'report.html') }),
    await agent.call('get_report', { log: sessionId, format: 'html', path: join(home.dir, 'log.html') }),
  ];
  for (const { path } of files) {
    const html = readFileSync(path, 'utf8');
    expect(html).toContain('src="data:image/');
    expect(html).not.toContain(SHOP_LOGIN.password);
    const url = pathToFileURL(path).href;
    const { findings } = await agent.call('run_checks', { url, checks: ['visual', 'accessibility'] });
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
  }
  expect(readFileSync(files[1].path, 'utf8')).toContain('Testing a failing checkout');

  const { sessionId: reader } = await agent.call('open_session', {
    url: pathToFileURL(files[0].path).href,
    viewport: 'mobile',
  });
  await agent.call('configure_session', { sessionId: reader, colorScheme: 'dark' });
  expect((await agent.call('run_checks', { sessionId: reader, checks: ['visual'] })).findings).toEqual([]);

  const pdf = await agent.call('get_report', { reportId, format: 'pdf' });
  expect(readFileSync(pdf.path, 'latin1')).toMatch(/^%PDF-[\s\S]*\/Image/);
});
