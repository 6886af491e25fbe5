import { join } from 'node:path';
import { openDb } from '@peek/store/db';
import { openRecording } from '@peek/store/sessions';
import { expect, test } from './recorded-tab';

const INNER = '<h1>Inner document</h1><script>console.error("from the frame")</script>';

/** The rrweb events that a replay of the session's end gets, for what no text format shows. */
function replayInput(home, sessionId) {
  const db = openDb({ path: join(home.peekHome, 'sessions.db'), readonly: true });
  const recording = openRecording(db, sessionId);
  const events = recording.eventsAt(recording.loadAt(Date.now()).load, Date.now());
  db.close();
  return events;
}

/** Changes the page until they outweigh its snapshot and a new one is taken. */
async function outgrowSnapshot({ page, sessionId, html }, home) {
  const from = await page.evaluate(() => {
    document.body.append(
      Object.assign(document.createElement('p'), { hidden: true, textContent: 'word '.repeat(120_000) }),
    );
    return Date.now();
  });
  await expect
    .poll(async () => {
      await html({ selector: 'title' });
      return replayInput(home, sessionId)[0].timestamp;
    })
    .toBeGreaterThanOrEqual(from);
}

test('fields, dialogs and text read as they were at each moment', async ({ record, serve }) => {
  const { page, html, ask } = await record((await serve({ '/inner': INNER })).url('/recording/dom.html'));
  await page.fill('#name', 'Ann');
  await page.check('#agree');
  await page.check('#courier');
  await page.selectOption('select', 'M');
  await page.fill('textarea', 'Ring twice');
  const filled = await page.evaluate(async () => {
    box.style.color = 'red';
    box.textContent = '<b>&</b>';
    document.querySelector('dialog').showModal();
    await Promise.resolve();
    const ts = Date.now();
    while (Date.now() === ts);
    document.querySelector('dialog').close();
    document.forms[0].reset();
    return ts;
  });

  const then = await html({ ts: filled });
  expect(then).toMatch(/id="name"[^>]*value="Ann"/);
  expect(then.match(/id="\w+"(?=[^>]* checked)/g)).toEqual(['id="agree"', 'id="courier"']);
  expect(then).toMatch(/<option selected[^>]*>M/);
  expect(then).toContain('Ring twice');
  expect(then).toMatch(/<dialog[^>]* open/);
  expect(then).toMatch(/style="color: red;?">&lt;b&gt;&amp;&lt;\/b&gt;/);
  await expect.poll(html).not.toMatch(/Ann|Ring twice|<dialog[^>]* open/);

  await page.reload();
  await page.evaluate(() => box.replaceChildren('Second page'));
  expect(JSON.stringify((await ask('query_dom_history', { selector: '#box' })).changes)).toContain(
    'Second page',
  );
});

test('frames, shadow roots, sheets, popovers and scroll positions survive a new snapshot', async ({
  record,
  serve,
  home,
}) => {
  const other = await serve({ '/': '<h1>Other origin</h1>' });
  const tab = await record((await serve({ '/inner': INNER })).url('/recording/dom.html'));
  await tab.page.evaluate(async (src) => {
    window.messages = [];
    addEventListener('message', ({ data }) => messages.push(data));
    const frame = Object.assign(document.createElement('iframe'), { src, height: 2_000 });
    document.body.append(frame);
    await new Promise((resolve) => frame.addEventListener('load', resolve));
    tip.showPopover();
    scrollTo(0, 120);
  }, other.url());
  await expect.poll(tab.html).toContain('Other origin');
  expect(JSON.stringify(replayInput(home, tab.sessionId))).toContain('"rr_open_mode":"popover"');

  await outgrowSnapshot(tab, home);
  await tab.page.evaluate(() => document.adoptedStyleSheets.push(sheet('h1 { color: navy }')));

  const { content } = await tab.ask('get_dom_snapshot', { format: 'text' });
  for (const text of ['Top document', 'Inner document', 'Other origin', 'In the shadow'])
    expect(content).toContain(text);
  expect(await tab.html({ selector: '#host' })).toContain('shadowrootmode');
  const events = JSON.stringify(replayInput(home, tab.sessionId));
  for (const kept of [
    'color: teal',
    'color: navy',
    '"rr_open_mode":"popover"',
    'padding: var(--a)',
    'Kettle',
    '"top":120',
  ])
    expect(events).toContain(kept);
  expect(await tab.logs('from the frame')).toMatchObject([{ count: 1 }]);
  expect((await tab.timeline()).filter(({ kind }) => kind === 'load')).toHaveLength(1);
  expect(await tab.page.evaluate(() => messages)).toEqual([]);
});

test('a multiple select keeps every choice, and a failed form post is explained by its error page', async ({
  record,
  serve,
}) => {
  const site = await serve({
    '/': '<form method="post" action="/save"><select multiple><option>a<option>b<option>c</select><button>Save</button></form>',
    '/save': (_request, response) =>
      response.writeHead(500, { 'content-type': 'text/html' }).end('<h1>Too many tags</h1>'),
  });
  const { page, html, ask } = await record(site.url());
  await page.click('option:text("a")');
  await page.click('option:text("c")', { modifiers: ['ControlOrMeta'] });
  expect((await html()).match(/(?<=selected[^>]*>)\w/g)).toEqual(['a', 'c']);
  await page.click('button');
  await expect
    .poll(async () => (await ask('get_user_action_before_error')).requests)
    .toMatchObject([{ status: 500, responseBody: 'Too many tags' }]);
  expect((await ask('generate_playwright_repro', { verify: false })).code).toContain(
    "selectOption(['a', 'c'])",
  );
});
