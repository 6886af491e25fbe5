import { PNG } from 'pngjs';
import { expect, test } from '../fixtures/test';

const FAULTS = ['low-contrast-real', 'text-clipped', 'overlap', 'offscreen-overflow'];
const brief = ({ findings }) => findings.map(({ check, text }) => `${check}: ${text}`).sort();

test('allStates finds the faults of a toast and a dialog that are long gone', async ({
  agent,
  browser,
  peek,
  serve,
}) => {
  const tab = await browser.open((await serve()).url('/checks/app.html'));
  const sessionId = await browser.sessionOf(tab);
  /** Each state stays until the agent has seen it, as long as a person would need. */
  const now = async () => brief(await agent.call('run_checks', { sessionId, checks: FAULTS }));
  const prices = 'low-contrast-real: 10 EUR';
  const toast = 'text-clipped: Saved. We will write to you soon.';
  const offer = 'low-contrast-real: Half price until Friday';

  expect(await now()).toEqual([prices]);
  await tab.getByText('Save').click();
  expect(await now()).toEqual([prices, toast]);
  await tab.getByRole('status').click();
  await tab.getByText('Offers').click();
  expect(await now()).toEqual([offer]);
  await tab.getByText('Close').click();

  const all = await agent.call('run_checks', { sessionId, checks: FAULTS, allStates: true });
  expect(brief(all)).toEqual([prices, offer, toast]);
  expect(all.images).toHaveLength(3);
  expect(all.statesLeftOut).toEqual([]);
  const { ts, ref } = all.findings.find(({ check }) => check === 'text-clipped');
  expect(brief(await agent.call('run_checks', { sessionId, ts, checks: FAULTS, selector: ref }))).toEqual([
    toast,
  ]);

  const printed = async (...flags) =>
    brief(
      JSON.parse((await peek(['check', sessionId, '--checks', FAULTS.join(), '--json', ...flags])).stdout),
    );
  expect(await printed('--ts', String(ts))).toEqual([prices, toast]);
  expect(await printed('--all-states')).toEqual([prices, offer, toast]);
});

test('a page that never goes quiet is still checked, and the reply says so', async ({ agent, serve }) => {
  const site = await serve({
    '/': `<p style="color: #ccc">Waiting</p><script>fetch('/never')</script>`,
    '/never': () => {},
  });
  const reply = await agent.call('run_checks', { url: site.url(), checks: ['low-contrast-real'] });
  expect(reply).toMatchObject({ stabilized: false, findings: [{ text: 'Waiting' }] });
});

test('like elements and viewports merge, and private text stays out', async ({ agent, serve }) => {
  const url = (await serve()).url('/checks/app.html');
  const reply = await agent.call('run_checks', {
    url,
    checks: [...FAULTS, 'small-text'],
    viewports: ['laptop', 'mobile'],
  });
  expect(reply.findings).toMatchObject([
    {
      check: 'low-contrast-real',
      count: 3,
      others: { length: 2 },
      viewports: ['1366x768', '375x812'],
      image: 1,
    },
    { check: 'offscreen-overflow', selector: '#banner', viewport: '375x812', image: 2 },
    { check: 'small-text' },
  ]);
  expect(reply.counts).toEqual({ error: 2, warning: 1, info: 0 });
  expect(JSON.stringify(reply)).not.toContain('Lovelace');
  expect(reply.images.map((png) => PNG.sync.read(png).width <= 480)).not.toContain(false);
});

test('each selector that a finding gives names its element alone, in shadow roots and frames too', async ({
  agent,
  browser,
  serve,
}) => {
  const other = await serve({ '/frame': '<p style="color: #ccc">From another origin</p>' });
  const twins = (where) => `<p style="color: #ccc" class="${where}1234">${where}</p><p>Sound</p>`;
  const site = await serve({
    '/': `<!doctype html><body>${twins('top')}<div><template shadowrootmode="open">${twins('shadow')}<slot></slot></template>${twins('slotted')}</div>
      <iframe srcdoc='${twins('frame')}'></iframe><iframe src="${other.url('/frame')}"></iframe>`,
  });
  const tab = await browser.open(site.url());
  const args = { sessionId: await browser.sessionOf(tab), checks: ['low-contrast-real'] };
  await expect.poll(async () => (await agent.call('run_checks', args)).findings).toHaveLength(5);
  for (const { selector, text } of (await agent.call('run_checks', args)).findings)
    expect(brief(await agent.call('run_checks', { ...args, selector }))).toEqual([
      `low-contrast-real: ${text}`,
    ]);

  expect(await agent.call('run_checks', { url: site.url(), checks: args.checks })).toMatchObject({
    counts: { error: 5 },
  });
  expect(await agent.fail('run_checks', { ...args, selector: '#absent' })).toMatchObject({
    code: 'no_match',
  });
  expect((await agent.fail('run_checks', { checks: ['contrast'] })).next).toContain('low-contrast-real');
});

test("a framework's development toolbar is not the app's to mend", async ({ agent, serve }) => {
  const faults = (text) => `<p style="color: #ccc">${text}</p><button id="${text}"></button>`;
  const site = await serve({
    '/': `<!doctype html>${faults('app')}<nextjs-portal><template shadowrootmode="open">${faults('toolbar')}</template></nextjs-portal>`,
  });
  const { findings } = await agent.call('run_checks', {
    url: site.url(),
    checks: ['low-contrast-real', 'button-name'],
  });
  expect(findings.map(({ count }) => count)).toEqual([undefined, undefined]);
  expect(JSON.stringify(findings)).not.toContain('toolbar');
});

test('peek check prints findings and exits by --fail-on', async ({ peek, serve }) => {
  const { port } = await serve();
  const target = `127.0.0.1:${port}/checks/app.html`;
  const [text, json] = await Promise.all([
    peek(['check', target, '--checks', 'visual']),
    peek(['check', target, '--checks', 'small-text', '--format', 'json']),
  ]);
  expect(text).toMatchObject({ code: 1, stderr: expect.stringContaining('Checking') });
  expect(text.stdout).toMatch(/error low-contrast-real.*\n.*2\.16:1.*\n.*"10 EUR".*3 times/);
  expect([json.code, JSON.parse(json.stdout).counts]).toEqual([0, { error: 0, warning: 1, info: 0 }]);
  expect((await peek(['check', target, '--checks', 'small-text', '--fail-on', 'warning'])).code).toBe(1);
});
