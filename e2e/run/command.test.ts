import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PEEK } from '../fixtures/cli';
import { expect, test } from '../fixtures/test';

function start(file, args, env) {
  const child = spawn(file, args, { env });
  const seen = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].on('data', (text) => {
      seen[name] += text;
    });
  return { child, seen, ended: once(child, 'close') };
}

const run = (env, code, ...args) =>
  start(process.execPath, [PEEK, 'run', '--', 'node', '-e', code, '--', ...args], env);

test('input, output, arguments and the exit code pass through', async ({ home }) => {
  const code =
    "process.stdin.pipe(process.stdout); console.error(process.argv.slice(1).join('|')); process.exitCode = 7";
  const { child, seen, ended } = run(home.env, code, '--json', "it's $HOME");
  const text = `\u001b[31mré\r\n${'x'.repeat(3_000_000)}`;
  child.stdin.end(text);
  expect(await ended).toEqual([7, null]);
  expect([seen.stdout === text, seen.stderr]).toEqual([true, "--json|it's $HOME\n"]);
});

test('a signal reaches the command, and peek ends as the command did', async ({ home }) => {
  const { child, seen, ended } = run(
    home.env,
    "process.on('SIGINT', () => console.log('heard')); console.log('up'); setInterval(() => {}, 1e3)",
  );
  await expect.poll(() => seen.stdout).toBe('up\n');
  child.kill('SIGINT');
  await expect.poll(() => seen.stdout).toBe('up\nheard\n');
  child.kill('SIGTERM');
  expect(await ended).toEqual([null, 'SIGTERM']);
});

test.runIf(process.platform === 'linux')(
  'on a terminal the command has one too, and gets single keys',
  async ({ home }) => {
    const file = join(home.dir, "it's keys.cjs");
    writeFileSync(
      file,
      "console.log('tty', process.stdout.isTTY, process.env.SHELL); process.stdin.setRawMode(true).once('data', (key) => { console.log('key ' + key); process.exit(3); }); console.log('ready');",
    );
    const { child, seen, ended } = start(
      'script',
      ['-qefc', `node "${PEEK}" run node "${file}"`, '/dev/null'],
      { ...home.env, NO_COLOR: '1', SHELL: '/bin/bash' },
    );
    await expect.poll(() => seen.stdout).toContain('ready');
    child.stdin.write('r');
    expect(await ended).toEqual([3, null]);
    expect(seen.stdout).toMatch(/tty true \/bin\/bash\r\n.*key r/s);
  },
);

test("where peek's side fails the command runs on, and a missing command is named", async ({ home }) => {
  const notAFolder = join(home.dir, 'file');
  writeFileSync(notAFolder, '');
  const { seen, ended } = run({ ...home.env, PEEK_HOME: notAFolder }, "console.log('ran')");
  expect([await ended, seen]).toEqual([
    [0, null],
    { stdout: 'ran\n', stderr: expect.stringContaining('The server runs on') },
  ]);
  const missing = start(process.execPath, [PEEK, 'run', '--', 'no-such-server'], home.env);
  expect([await missing.ended, missing.seen.stderr]).toEqual([
    [127, null],
    expect.stringContaining('"no-such-server"'),
  ]);
});

test('a content-policy violation is an error that a rerun sees, and a failed form post keeps its text', async ({
  browser,
  serve,
  agent,
}) => {
  const page = (policy) => `<meta http-equiv="Content-Security-Policy" content="${policy}"><title>Shop</title>
    <button onclick="document.body.append(Object.assign(new Image(), { src: '/logo.png' }))">Show</button>
    <form method="post" action="/pay"><button>Send</button></form>`;
  const site = await serve({
    '/': page("img-src 'none'"),
    '/logo.png': '',
    '/pay': (_request, response) =>
      response.writeHead(500, { 'content-type': 'text/plain' }).end('The till is shut'),
  });
  const tab = await browser.open(site.url());
  await Promise.all([tab.waitForEvent('console'), tab.getByText('Show').click()]);
  const explain = () => agent.call('get_user_action_before_error');
  await expect
    .poll(async () => (await explain()).subject?.message)
    .toBe(`Content Security Policy: img-src blocked ${site.url('/logo.png')}`);
  expect((await agent.call('generate_playwright_repro')).verdict).toBe('reproduced');
  site.routes['/'] = page("img-src 'self' data:");
  expect((await agent.call('rerun_session')).verdict).toBe('fixed');

  await tab.getByText('Send').click();
  await tab.getByText('The till is shut').waitFor();
  const { subject } = await explain();
  expect((await agent.call('get_request', { requestId: subject.id })).responseBody).toContain(
    'The till is shut',
  );
});
