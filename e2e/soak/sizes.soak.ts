import assert from 'node:assert/strict';
import { askHost } from '@peek/host/ask-host';
import { redactBody } from '@peek/protocol/redact/body';
import { redactUrl } from '@peek/protocol/redact/url';
import { hostsOf, loggedIn, readSession } from '../delivery/stored';
import { connectAgent } from '../fixtures/agent';
import { openBrowser } from '../fixtures/browser';
import { serveSite } from '../fixtures/site';

const MIB = 2 ** 20;
const TOOLS = ['get_dom_snapshot', 'query_dom_history', 'get_user_action_before_error', 'take_screenshot'];
const TOO_DEEP = 'the page could not be serialised';
const TOO_LARGE = 'the page is too large to record';
/** Hidden, since Chromium's own layout crashes at a depth of about 2,000. */
const PAGE = `<title>Large</title><p>Shallow</p><div hidden id="root"></div><script>
  function deepen() {
    let parent = root;
    for (let n = 0; n < 10_000; n++) parent = parent.appendChild(document.createElement('div'));
    parent.append('Bottom');
  }
  if (location.search === '?deep') deepen();
</script>`;
/** How each pattern that can match without end begins, and what keeps it going. */
const ENDLESS = [
  ...[
    'eyJ',
    'eyJabcd.',
    'sk_live_',
    'sk-1',
    'ghp_',
    'npm_',
    'xoxb-',
    'AIza',
    'ya29.',
    'SG.',
    'Bearer ',
    'Basic aB',
  ]
    .concat([
      '-----BEGIN PRIVATE KEY-----',
      '/reset/1',
      ' ',
      'token=',
      'token="',
      'cookie: a=',
      '{"a":"',
      '<input value="',
    ])
    .map((lead) => [lead, 'a']),
  ['{"a":"', '\\"'],
  ['{"a":', '['],
  ['{"a":', '1'],
  ['a=', '%41'],
];

/** What is too deep or too large gets an answer or a quick refusal, and what follows it is recorded. */
export default async function sizes({ home, tell }) {
  let slowest = 0;
  for (const [lead, unit] of ENDLESS) {
    const text = lead + unit.repeat((8 * MIB) / unit.length);
    const start = performance.now();
    assert.ok(redactBody(text) && redactUrl(`http://a.test/?${text}`));
    slowest = Math.max(slowest, Math.round(performance.now() - start));
  }
  tell(`${ENDLESS.length} strings of 8 MiB that never end a masking pattern: the slowest took ${slowest} ms`);

  const site = await serveSite({ '/': PAGE });
  const browser = await openBrowser(home);
  const agent = await connectAgent(home);

  const cases = {
    'A DOM 10,000 deep from the start': ['/?deep', () => {}, TOO_DEEP],
    'A DOM that grows 10,000 deep': ['/', () => deepen(), TOO_DEEP],
    'A text of 64 MiB': ['/', (size) => root.append('x'.repeat(size)), TOO_LARGE],
    'A text that only escaping takes past 64 MiB': [
      '/',
      () => root.append('"€'.repeat(3 * 2 ** 21)),
      TOO_LARGE,
    ],
    'A console message of 64 MiB': ['/', (size) => console.log('x'.repeat(size))],
  };
  for (const [name, [path, act, gap]] of Object.entries(cases)) {
    const page = await browser.open(site.url(path));
    const sessionId = await browser.sessionOf(page);
    await page.evaluate(act, 64 * MIB);
    await page.evaluate(() => console.error('Afterwards'));
    const times = [];
    for (const tool of TOOLS) {
      const start = performance.now();
      await agent.call(tool, { sessionId });
      times.push(Math.round(performance.now() - start));
    }
    assert.ok(loggedIn(home, sessionId).includes('Afterwards'), `${name}: recording stopped`);
    const reasons = readSession(home, sessionId, (recording) => recording.gaps().map(({ reason }) => reason));
    assert.deepEqual([...new Set(reasons)], gap ? [gap] : [], name);
    tell(
      `${name}: ${gap ? `a gap, "${gap}"` : 'recorded'}; the slowest of ${TOOLS.length} tools answered in ${Math.max(...times)} ms`,
    );
    await page.close();
  }

  const [{ socket }] = hostsOf(home);
  const oversized = askHost(socket, { type: 'status', params: 'x'.repeat(64 * MIB) });
  await assert.rejects(oversized, { code: 'message_too_large' });
  assert.ok(await askHost(socket, { type: 'host-version', params: {} }));
  tell("A message of 64 MiB on the host's socket is refused, and the next one answered");
  await agent.close();
  await browser.close();
}
