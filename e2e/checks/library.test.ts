import { expect, test } from '../fixtures/test';

const text =
  (body, type = 'text/plain') =>
  (_request, response) =>
    response.writeHead(200, { 'content-type': type }).end(body);
const brief = ({ findings }) =>
  findings
    .map(({ severity, check, selector }) => [severity, check, selector].filter(Boolean).join(' '))
    .sort();
/** All that must be the same on a page and on its replay. */
const comparable = ({ findings }) =>
  findings.map(({ ts, ref, evidence: { errorId, requestId, ...evidence }, ...finding }) => ({
    ...finding,
    evidence,
  }));

/** Checks a URL, then the replay of the same page in the user's tab. */
async function bothWays({ agent, browser }, url, checks) {
  const args = { checks, maxChars: 100_000 };
  const tab = await browser.open(url);
  await tab.evaluate(() => Promise.all([document.fonts.ready, window.asked]).then(() => {}));
  const { width, height } =
    tab.viewportSize() ?? (await tab.evaluate(() => ({ width: innerWidth, height: innerHeight })));
  const live = await agent.call('run_checks', { ...args, url, viewport: `${width}x${height}` });
  const replayed = await agent.call('run_checks', { ...args, sessionId: await browser.sessionOf(tab) });
  await tab.close();
  return { live, replayed };
}

test('the visual checks find each fault and spare its sound twin, live and replayed', async ({
  agent,
  browser,
  serve,
}) => {
  const site = await serve();
  const { live, replayed } = await bothWays({ agent, browser }, site.url('/checks/visual.html'), ['visual']);
  const pale = [
    'pale',
    'on-gradient',
    'faded',
    'faded-button',
    'modern',
    'hint',
    'inset',
    'scrolled',
    'shadowed',
    'framed',
    'far',
  ];
  expect(brief(live)).toEqual(
    [
      ...pale.map((id) => `error low-contrast-real #${id}`),
      'error text-clipped #cut-across',
      'error text-clipped #cut-down',
      'error text-clipped #nudged',
      'error text-clipped #contained',
      'error text-clipped #label-cut',
      'info text-clipped #ellipsis',
      'info text-clipped #clamped',
      'error overlap #covered',
      'error overlap #last',
      'error overlap #run-over',
      'error overlap #pictured',
      'error overlap #smothered',
      'error offscreen-overflow #wide',
      'error broken-image #broken',
      'warning image-size-missing #unsized',
      'warning font-fallback #fell-back',
      'warning small-text #tiny',
      'info favicon-missing',
      'info body-background-missing',
    ].sort(),
  );
  const evidence = Object.fromEntries(live.findings.map((finding) => [finding.selector, finding.evidence]));
  expect(evidence['#pale']).toMatchObject({
    ratio: 2.32,
    required: 4.5,
    foreground: '#aaaaaa',
    background: '#ffffff',
  });
  expect(evidence['#faded-button']).toMatchObject({ foreground: '#ffffff' });
  expect(evidence['#covered'].coveredBy).toBe('#badge');
  expect(evidence['#cut-down'].clippedBy).toBe('#short-box');
  expect(live.skipped).toEqual([]);
  expect(comparable(replayed)).toEqual(comparable(live));
  expect(replayed.skipped).toEqual([]);
});

test('carousels, avatars, floating labels and other tricks of a sound page raise no alarm', async ({
  agent,
  browser,
  serve,
}) => {
  const url = (await serve()).url('/checks/storefront.html');
  const { live, replayed } = await bothWays({ agent, browser }, url, ['visual']);
  const narrow = await agent.call('run_checks', { url, checks: ['visual'], viewport: 'mobile' });
  for (const { findings } of [live, replayed, narrow])
    expect(findings.filter(({ severity }) => severity !== 'info')).toEqual([]);
});

test('the checks of markup, console and network do too', async ({ agent, browser, serve }) => {
  const site = await serve({
    '/robots.txt': text('User-agent: *\nDisallow: /checks/\n'),
    '/llms.txt': '<!doctype html><title>The dev server answers everything</title>',
  });
  const { live, replayed } = await bothWays({ agent, browser }, site.url('/checks/markup.html'), [
    'accessibility',
    'seo',
    'geo',
    'functionality',
  ]);
  expect(brief(live)).toEqual(
    [
      'error html-has-lang html',
      'error link-name #nameless',
      'error image-alt #no-alt',
      'error label #unlabelled',
      'error aria-roles #odd-role',
      'error button-name [data-testid="icon"]',
      'error button-name #framed-button',
      'error low-contrast-real #framed',
      'warning heading-order #skipper',
      'warning tabindex #described',
      'warning aria-reference-missing #described',
      'warning duplicate-id p.again',
      'warning multiple-h1 #second',
      'info skip-link-missing',
      'info page-title',
      'info meta-description',
      'warning viewport-tag',
      'warning canonical-url',
      'warning open-graph',
      'warning open-graph',
      'warning twitter-card',
      'error json-ld',
      'warning noindex',
      'error robots-search',
      'warning robots-ai',
      'info llms-txt',
      'warning webmcp-forms #stuck',
      'info webmcp-forms',
      'error console-errors',
      'error failed-requests',
      'warning form-no-submit #stuck',
      'warning submit-outside-form #stray',
      'info external-link-target #away',
      'info autocomplete-off #email',
      'info required-fields #email',
    ].sort(),
  );
  expect(site.requests.filter((request) => request.endsWith('/robots.txt'))).toHaveLength(1);

  const needNetwork = ['robots-search', 'robots-ai', 'llms-txt'];
  const sorted = (reply) =>
    comparable(reply)
      .filter(({ check }) => !needNetwork.includes(check))
      .map(({ image, ...finding }) => JSON.stringify(finding))
      .sort();
  expect(sorted(replayed)).toEqual(sorted(live));
  expect(replayed.skipped.map(({ check }) => check)).toEqual(expect.arrayContaining(needNetwork));
});

test('a sound page gets no finding', async ({ agent, browser, serve }) => {
  const site = await serve({
    '/robots.txt': text('User-agent: *\nDisallow: /private/\n'),
    '/llms.txt': text('\ufeff# Sound\r\n\r\n> A site.\r\n', 'text/markdown'),
  });
  const { live, replayed } = await bothWays({ agent, browser }, site.url('/checks/sound.html'), [
    'visual',
    'accessibility',
    'seo',
    'geo',
    'functionality',
  ]);
  expect(brief(live)).toEqual([]);
  expect(live.skipped.map(({ check }) => check)).toEqual(['webmcp-tools']);
  expect(live.stabilized).toBe(true);
  expect(brief(replayed)).toEqual([]);
});

test('the performance checks judge the figures that the user got, not those of the replay', async ({
  agent,
  browser,
  serve,
}) => {
  const busy = 'for (const end = Date.now() + 700; Date.now() < end; );';
  const page = `<!doctype html><title>Slow</title><button onclick="${busy} this.textContent = 'Done'">Work</button>
    <p style="height: 600px; background: #ddd">It will be pushed down</p><script src="/big.js"></script>
    <script>onload = () => requestAnimationFrame(() => setTimeout(() => { ${busy} document.body.style.marginTop = '400px'; }))</script>`;
  const site = await serve({
    '/slow': (_request, response) =>
      setTimeout(
        () => response.writeHead(200, { 'content-type': 'text/html', 'x-robots-tag': 'noindex' }).end(page),
        5_100,
      ),
    '/big.js': text(`/*${' '.repeat(3_000_000)}*/`, 'text/javascript'),
  });
  const tab = await browser.open(site.url('/slow'));
  await tab.waitForFunction(() => document.body.style.marginTop);
  await tab.getByRole('button').click();
  await tab.getByText('Done').waitFor();
  const args = { sessionId: await browser.sessionOf(tab), checks: ['performance', 'noindex', 'h1-missing'] };
  await expect
    .poll(async () => (await agent.call('run_checks', args)).findings.map(({ check }) => check).sort())
    .toEqual([
      'blocking-time',
      'cls',
      'dom-content-loaded',
      'fcp',
      'h1-missing',
      'inp',
      'lcp',
      'load-time',
      'noindex',
      'page-weight',
      'ttfb',
    ]);
});
