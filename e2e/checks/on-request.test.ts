import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { connectAgent } from '../fixtures/agent';
import { runPeek } from '../fixtures/cli';
import { expect, test } from '../fixtures/headless';
import { serveMembers } from '../projects/members-site';

const page = (body) => `<!doctype html><html lang="en"><title>Page</title>${body}`;
const answer = (status, headers) => (_request, response) => response.writeHead(status, headers).end();
const faultsIn = ({ findings }) =>
  findings
    .filter(({ selector }) => selector)
    .map(({ severity, selector }) => `${severity} ${selector}`)
    .sort();

test('links reports what is broken, and follows nothing that logs out or leaves the origin', async ({
  agent,
  serve,
}) => {
  const outside = await serve({});
  const site = await serve({
    '/': page(`<a href="/fine#part">Fine</a> <a href="/fine">Again</a> <a id="gone" href="/gone">Gone</a>
      <a href="/no-head">No HEAD</a> <a id="moved" href="/moved">Moved</a> <a id="loop" href="/loop">Loop</a>
      <a href="/private">Private</a> <a id="stray" href="#nowhere">Stray</a> <a href="#gone">Jump</a> <a href="mailto:a@b.test">Mail</a>
      <a href="/bye">Log out</a> <a href="/bye">x</a> <a href="/items/1/delete">Bin</a> <a href="/hop">Hop</a> <a href="/out">Out</a>
      <a id="outside" href="${outside.url('/missing')}">Outside</a>`),
    '/fine': 'Fine',
    '/no-head': (request, response) => response.writeHead(request.method === 'HEAD' ? 405 : 200).end(),
    '/moved': answer(301, { location: '/lost' }),
    '/loop': answer(302, { location: '/loop' }),
    '/private': answer(403),
    '/hop': answer(302, { location: '/logout' }),
    '/out': answer(302, { location: outside.origin }),
  });
  const reply = await agent.call('run_checks', { url: site.origin, checks: ['links'] });
  expect(faultsIn(reply)).toEqual(['error #gone', 'error #loop', 'error #moved', 'info #stray']);
  expect(reply.skipped.map(({ reason }) => reason).join()).toMatch(/status 403.*3 URLs that may log out/);
  expect(site.requests.filter((request) => /fine|bye|delete|logout/.test(request))).toEqual(['HEAD /fine']);
  expect(outside.requests).toEqual([]);

  const external = await agent.call('run_checks', { url: site.origin, checks: ['external-links'] });
  expect(faultsIn(external)).toEqual(['error #outside']);
});

test('keyboard finds hidden focus, a wrong order and a trap, and leaves the rest alone', async ({
  agent,
  serve,
  openSession,
  act,
}) => {
  const site = await serve({
    '/': page(`<style>.plain { outline: none } .ring { outline: none; transition: 9s } .ring:focus { box-shadow: 0 0 0 3px red }
      #box { position: absolute; opacity: 0 } #box:focus + label { background: yellow }</style>
      <p><a id="first" href="/a">First</a><p><button id="plain" class="plain">Plain</button><p><button class="ring">Ring</button>
      <p><input id="box" type="checkbox"><label for="box">Box</label><p><input type="date" aria-label="Day" autofocus>
      <p><textarea aria-label="Editor" onkeydown="if (event.key === 'Tab' && !this.free) event.preventDefault(); this.free = event.key === 'Escape'"></textarea>
      <p><iframe title="Frame" srcdoc="<button>Framed</button>"></iframe><div id="mouse" onclick="void 0">Mouse only</div>
      <p style="margin-top: 200vh"><button tabindex="1">Pushy</button>`),
    '/trap': page(
      `<a href="/a">Before</a><input id="trap" aria-label="Trap" onkeydown="return false"><a href="/b">After</a>`,
    ),
    '/dialog': page(
      `<a href="/a">Behind</a><div role="dialog"><button autofocus onkeydown="return false">Close</button></div>`,
    ),
  });
  const sessionId = await openSession(site.origin);
  const reply = await agent.call('run_checks', { sessionId, checks: ['keyboard'] });
  expect(faultsIn(reply)).toEqual(['error #mouse', 'error #plain', 'warning #first']);
  expect(reply.findings.at(-1).evidence.order).toEqual([
    'Pushy',
    'First',
    'Plain',
    'Ring',
    'Box',
    'Day',
    'Editor',
    'Framed',
  ]);
  expect(reply.skipped).toEqual([]);
  const after = await act(sessionId, {
    type: 'evaluate',
    value: '[document.activeElement.type, scrollY].join(" at ")',
  });
  expect(JSON.stringify(after)).toContain('date at 0');

  const check = async (path) =>
    faultsIn(await agent.call('run_checks', { url: site.url(path), checks: ['keyboard'] }));
  expect(await check('/trap')).toEqual(['error #trap']);
  expect(await check('/dialog')).toEqual([]);
});

test('form-validation gives the messages without touching the form, and a replay skips every such check', async ({
  agent,
  serve,
  openSession,
}) => {
  const site = await serve({
    '/': page(`<form id="signup" method="post" oninput="fetch('/touched')" onchange="this.submit()">
      <label>Email <input type="email" required value="kept@shop.test"></label>
      <label>Age <input type="number" min="18" max="120"></label>
      <label>Plan <select required><option value="">Choose<option selected>Gold</select></label>
      <label><input type="checkbox" required checked> Terms</label>
      <input id="code" pattern="[a-z-]+"><input id="size" type="number" min="9" max="1"><input id="email" name="backup_email">
      <button>Go</button></form>`),
  });
  const sessionId = await openSession(site.origin);
  const reply = await agent.call('run_checks', { sessionId, checks: ['form-validation'] });
  expect(faultsIn(reply)).toEqual(['error #size', 'info #signup', 'warning #code', 'warning #email']);
  const text = expect.any(String);
  expect(reply.findings.at(-1).evidence.fields.slice(0, 4)).toEqual([
    {
      name: 'Email',
      type: 'email',
      required: true,
      messages: { empty: text, malformed: expect.stringContaining('@') },
    },
    { name: 'Age', type: 'number', min: '18', max: '120', messages: { tooLow: text, tooHigh: text } },
    { name: text, type: 'select-one', required: true, messages: { empty: text } },
    { name: 'Terms', type: 'checkbox', required: true, messages: { empty: text } },
  ]);
  expect(site.requests.filter((request) => /POST|touched/.test(request))).toEqual([]);

  const checks = ['links', 'keyboard', 'form-validation', 'lighthouse'];
  const { findings, skipped } = await agent.call('run_checks', { sessionId, ts: Date.now(), checks });
  expect(findings).toEqual([]);
  expect(
    skipped
      .filter(({ reason }) => reason.includes('running page'))
      .map(({ check }) => check)
      .sort(),
  ).toEqual(checks.sort());
});

test('lighthouse audits a page behind a login and saves its report', async ({ agent, home, serve }) => {
  const site = await serveMembers(serve, {
    '/': '<h1>Members</h1><img src="/none.png?access_token=hunter2hunter2&size=large">',
  });
  site.sessions.add('ticket-4711');
  const auth = { type: 'cookies', cookies: [{ name: 'club', value: 'ticket-4711' }] };
  await agent.call('manage_project', { operation: 'create', name: 'club', baseUrl: site.origin, auth });

  // Where `npm install -g` puts it, for a user whose prefix is not beside Node.
  const env = { NODE_PATH: '', npm_config_prefix: join(home.dir, 'npm-global') };
  const packages = join(env.npm_config_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules');
  mkdirSync(dirname(packages), { recursive: true });
  symlinkSync(fileURLToPath(new URL('../node_modules', import.meta.url)), packages, 'junction');
  const args = ['check', site.origin, '--project', 'club', '--checks', 'lighthouse', '--json'];
  const { findings, skipped } = JSON.parse((await runPeek(home, args, { env })).stdout);
  expect(skipped).toEqual([]);
  const [{ evidence }] = findings;
  expect(evidence.scores.accessibility).toBeLessThan(100);
  expect(evidence.vitals.lcpMs).toBeGreaterThan(0);
  expect(findings.map((finding) => finding.evidence.audit)).toContain('image-alt');
  expect(readFileSync(evidence.report.html, 'utf8')).toContain('Lighthouse');
  for (const report of Object.values(evidence.report)) {
    expect(readFileSync(report, 'utf8')).not.toMatch(/ticket-4711|hunter2/);
    expect(readFileSync(report, 'utf8')).toContain('size=large');
  }
});

test('without Lighthouse, the check names the command that installs it', async ({ home, serve }) => {
  const site = await serve({ '/': page('Hello') });
  const agent = await connectAgent(home, { env: { NODE_PATH: '', npm_config_prefix: home.dir } });
  onTestFinished(agent.close);
  const { skipped } = await agent.call('run_checks', { url: site.origin, checks: ['lighthouse'] });
  expect(skipped).toEqual([
    { check: 'lighthouse', reason: expect.stringContaining('npm install -g lighthouse') },
  ]);
});
