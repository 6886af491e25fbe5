import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { VERSION } from '@peek/protocol/version';
import { openDb } from '@peek/store/db';
import { click, expect, test } from '../fixtures/tab';
import { RELEASES_DIR } from './releases';
import { surface } from './surface';
import { TILL } from './till';

/** `pnpm release:record`: uses this version as a person would, and keeps what it wrote for later versions' tests. */

const OUT = join(RELEASES_DIR, VERSION);
const KEPT = ['audit.log', 'audit.head', 'policy.json', 'projects', 'reports', 'baselines'];

test(`what ${VERSION} offers and writes`, async ({ home, browser, panel, agent, peek, openTab }) => {
  const save = (name, text) => writeFileSync(join(OUT, name), `${text}\n`);
  rmSync(OUT, { recursive: true, force: true });
  mkdirSync(join(OUT, 'home'), { recursive: true });
  save('surface.txt', (await surface()).join('\n'));

  const policy = {
    destructiveTerms: ['archive'],
    blockedOrigins: ['bank.example'],
    retention: { maxMegabytes: 500, maxDays: 7 },
  };
  writeFileSync(join(home.peekHome, 'policy.json'), JSON.stringify(policy));

  const { page, site, sessionId, act, fail } = await openTab(3, { path: '/', routes: TILL });
  const button = (name) => panel.page.getByRole('button', { name, exact: true });
  await button('Pause').click();
  await button('Resume').click();
  await panel.page.getByText('Recording', { exact: true }).waitFor();
  await page.reload();
  await page.getByLabel('Coupon').fill('SPRING20');
  await Promise.all([page.waitForEvent('pageerror'), page.click('#order')]);
  await expect.poll(async () => (await agent.call('get_user_action_before_error')).error?.code).toBeTruthy();
  await button('Mark this').click();
  await panel.page.getByLabel('What is wrong?').fill('No total');
  await button('Save mark').click();
  await Promise.all([fail(click('#save')), panel.answer('Deny')]);
  await Promise.all([act(click('#save')), panel.answer('Always for this site')]);
  await browser.setSite(site.origin, { maskTyping: true });
  await browser.setSite('http://localhost:3000', { level: 0 });
  await page.close();
  await expect.poll(async () => (await agent.call('list_recent_sessions')).sessions[0].live).toBe(false);

  const project = {
    name: 'till',
    baseUrl: site.origin,
    auth: { type: 'basic', username: 'example', password: 'example' },
  };
  await agent.call('manage_project', { operation: 'create', ...project });
  await agent.call('manage_project', {
    operation: 'save_flow',
    name: 'till',
    flow: { name: 'order', actions: [{ type: 'navigate', value: '/' }, click('#order')] },
  });
  await agent.call('audit_site', { project: 'till', checks: ['low-contrast-real'], viewports: ['320x240'] });
  await agent.call('compare_screenshots', { sessionId, selector: 'img', baseline: 'tile', update: true });
  for (const args of [
    ['sessions', 'export', sessionId, '--out', join(OUT, 'till.peek')],
    [
      'check',
      sessionId,
      '--checks',
      'low-contrast-real',
      '--baseline',
      join(OUT, 'findings.json'),
      '--update-baseline',
    ],
  ])
    expect((await peek(args)).code).toBe(0);

  const settings = await browser.extension.evaluate(() => chrome.storage.local.get());
  save('extension-settings.json', JSON.stringify(settings, null, 2));
  await browser.close();
  const db = openDb({ path: join(home.peekHome, 'sessions.db') });
  // A host's row names its socket, and goes when it does.
  await expect.poll(() => db.prepare('SELECT * FROM hosts').all()).toEqual([]);
  db.prepare('VACUUM INTO ?').run(join(OUT, 'home', 'sessions.db'));
  db.close();
  for (const name of KEPT) cpSync(join(home.peekHome, name), join(OUT, 'home', name), { recursive: true });

  for (const path of readdirSync(OUT, { recursive: true }).map((name) => join(OUT, name)))
    if (statSync(path).isFile()) expect(readFileSync(path).includes(home.dir), path).toBe(false);
});
