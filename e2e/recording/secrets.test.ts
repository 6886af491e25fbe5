import { everythingStored } from './everywhere';
import { expect, test } from './recorded-tab';

test('no secret reaches the disk, and ordinary text does', async ({ record, serve, home }) => {
  const reply = (_request, response) =>
    response
      .writeHead(200, { 'content-type': 'application/json', 'set-cookie': 'sid=SECRET-cookie; HttpOnly' })
      .end('{"greeting":"Welcome back","accessToken":"SECRET-reply"}');
  const site = await serve({ '/api/form': reply, '/api/json': reply });
  const tab = await record(site.url('/recording/secrets.html?token=SECRET-url#access_token=SECRET-hash'));
  const { page } = tab;

  await page.getByLabel('User').fill('ann@example.test');
  await page.getByTestId('first').pressSequentially('SECRET-typed');
  await page.click('text=Show');
  await page.getByTestId('first').pressSequentially('-more!');
  await page.getByTestId('ignored').fill('SECRET-ignored');
  await page.getByTestId('code').fill('SECRET-code');
  await page.getByLabel('Note').pressSequentially('4111 1111 1111 1111');
  await page.getByTestId('private').fill('SECRET-private');
  for (const id of ['private-button', 'mixed', 'blocked']) await page.getByTestId(id).click();
  await page.click('text=Sign in');
  await expect.poll(() => tab.logs('Signed in')).toHaveLength(1);
  await expect
    .poll(() => tab.request('/api/json'))
    .toMatchObject({ requestHeaders: { cookie: 'sid=[redacted]' } });

  const stored = everythingStored(home);
  expect(stored.match(/.{0,60}(SECRET|4111 ?1111 ?1).{0,20}/g)).toBeNull();
  for (const kept of [
    'ann@example.test',
    'Welcome back',
    'Invoice 3f2b8c1e-9d4a-4b7e-8a55-0c6f1d2e3a4b',
    'signing in with',
  ])
    expect(stored).toContain(kept);
});

test('a password that was shown before recording began is masked, and so is all typing once the site asks', async ({
  browser,
  serve,
  agent,
  home,
}) => {
  const site = await serve({
    '/': '<label>Password <input id="a"></label><label>Diary <input id="b"></label><p contenteditable></p>',
  });
  await browser.setSite(site.origin, { level: 0 });
  const page = await browser.open(site.url());
  await page.fill('#a', 'HIDDEN-shown');
  await browser.setSite(site.origin, { level: 1, maskTyping: true });
  const sessionId = await browser.sessionOf(page);
  await page.fill('#b', 'HIDDEN-diary');
  await page.fill('p', 'HIDDEN-prose');

  const { timeline } = await agent.call('get_session_summary', { sessionId });
  expect(timeline.filter(({ type }) => type === 'fill')).toMatchObject([{ masked: true }, { masked: true }]);
  expect(everythingStored(home).match(/.{0,60}HIDDEN.{0,20}/g)).toBeNull();
});

test('a secret stays masked under a name that tells nothing, and private images are not kept', async ({
  record,
  serve,
  home,
}) => {
  const image = (text) => (_request, response) =>
    response
      .writeHead(200, { 'content-type': 'image/svg+xml' })
      .end(`<svg xmlns="http://www.w3.org/2000/svg"><text>${text}</text></svg>`);
  const site = await serve({
    '/': `<form action="/next"><input type="password" name="k"><input type="hidden" name="h" value="UNTOLD-1234567">
      <button>Go</button></form><form><textarea data-private name="t">UNTOLD-note</textarea></form>
      <p contenteditable></p><iframe srcdoc="<img src=/open.svg>"></iframe>
      <div data-private><img src="/a.svg"><div style="background: url(/b.svg)">x</div><span></span><iframe src="/frame"></iframe></div>
      <script>document.querySelector('span').attachShadow({ mode: 'open' }).innerHTML = '<img src="/c.svg">'</script>`,
    '/frame': '<img src="/d.svg">',
    '/next': '<h1>Next</h1>',
    '/api': 'ok',
    '/open.svg': image('a public image'),
    ...Object.fromEntries([...'abcd'].map((name) => [`/${name}.svg`, image(`UNTOLD-image-${name}`)])),
  });
  const { page, timeline, requests } = await record(site.url());
  await page.fill('[name=k]', 'UNTOLD pass!');
  await page.locator('p').pressSequentially('4000 0566 5566 5556');
  await page.evaluate(async () => {
    // biome-ignore lint/suspicious/noDocumentCookie: as apps do
    document.cookie = 'a=UNTOLD-cookie';
    console.log(`with ${document.cookie}`);
    const query = encodeURIComponent(document.forms[0].k.value);
    await fetch(`/api?u=${query}`, { method: 'POST', body: new FormData(document.forms[1]) });
  });
  await expect.poll(() => requests('.svg')).toHaveLength(5);
  await timeline();
  await page.click('button');
  await expect
    .poll(async () => (await timeline()).at(-1).url)
    .toBe(site.url('/next?k=[redacted]&h=[redacted]'));

  const stored = everythingStored(home);
  expect(stored.match(/.{0,60}(UNTOLD|4000.0566.5).{0,20}/g)).toBeNull();
  expect(stored).toContain('a public image');
});
