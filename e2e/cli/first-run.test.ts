import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChromium } from '@peek/headless/find-chromium';
import { openDb } from '../../dist/node/library/db.js';
import { loadSessionEvents } from '../../dist/node/library/event-blobs.js';
import { PEEK } from '../fixtures/cli';
import { expect, test } from '../fixtures/test';

const statesOf = ({ hops }) => Object.fromEntries(hops.map(({ hop, state }) => [hop, state]));
const parsed = async (run) => JSON.parse((await run).stdout);

/** Like branded Chrome, it ignores --load-extension. */
async function brandedChrome(home) {
  const path = join(home.dir, 'chrome');
  const dropFlag =
    'for arg; do shift; case $arg in --load-extension=*) ;; *) set -- "$@" "$arg";; esac; done';
  writeFileSync(path, `#!/bin/sh\n${dropFlag}\nexec '${await findChromium()}' "$@"\n`, { mode: 0o700 });
  return path;
}

test('before any set-up, status says what is down and how to mend it', async ({ peek }) => {
  const { code, stdout } = await peek(['doctor', '--json']);
  const status = JSON.parse(stdout);
  expect(code).toBe(1);
  expect(status).toMatchObject({
    summary: expect.stringContaining('peek init'),
    extensionId: expect.stringMatching(/^[a-p]{32}$/),
    hosts: [],
  });
  expect(JSON.parse(readFileSync(join(status.extensionPath, 'manifest.json'), 'utf8')).manifest_version).toBe(
    3,
  );
  expect(statesOf(status)).toMatchObject({
    database: 'ok',
    launcher: 'down',
    registration: 'down',
    host: 'down',
    chromium: 'ok',
    server: 'ok',
  });
});

test('a page in `peek open` is recorded, listed, shown and deleted', async ({ home, peek, serve }) => {
  const site = await serve({
    '/': '<title>Till \u009b2J</title><script>console.error("\\x1b[2Jno stock")</script>',
  });
  const open = spawn(process.execPath, [PEEK, 'open', '--headless', `127.0.0.1:${site.port}`], {
    env: { ...home.env, PEEK_CHROMIUM: await brandedChrome(home) },
  });
  const exited = once(open, 'exit');
  try {
    await expect
      .poll(async () => (await parsed(peek(['sessions', 'list', '--json']))).sessions, {
        interval: 500,
        timeout: 90_000,
      })
      .toMatchObject([{ origin: site.origin, live: true, errorCount: 1 }]);

    const { code, stdout } = await peek(['status', '--json']);
    expect(statesOf(JSON.parse(stdout))).toMatchObject({
      launcher: 'ok',
      registration: 'ok',
      host: 'ok',
      extension: 'ok',
    });
    expect(JSON.parse(stdout).hosts).toMatchObject([{ pid: expect.any(Number), socket: expect.any(String) }]);
    expect(code).toBe(0);
  } finally {
    open.kill('SIGINT');
    expect(await exited).toEqual([0, null]);
  }

  const [{ id }] = (await parsed(peek(['call', 'list_recent_sessions', '-'], { input: '{"limit":1}' })))
    .sessions;
  const db = openDb({ path: join(home.peekHome, 'sessions.db'), readonly: true });
  expect(JSON.stringify(loadSessionEvents(id, { db }))).toContain('Till');
  expect(loadSessionEvents(id, { db, to: 1 })).toEqual([]);
  db.close();

  const shown = (await peek(['sessions', 'show', id.slice(0, 6)])).stdout;
  expect(shown).toContain('no stock');
  expect(shown + (await peek(['sessions', 'list'])).stdout).not.toMatch(/[^\P{Cc}\n]/u);

  expect(await peek(['sessions', 'delete', id])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('--yes'),
  });
  expect(await parsed(peek(['sessions', 'delete', id, 'nosuch', '--yes', '--json']))).toMatchObject({
    code: 'unknown_session',
  });
  expect(await parsed(peek(['sessions', 'delete', 'latest', '--yes', '--json']))).toMatchObject({
    deleted: [id],
  });
  expect((await parsed(peek(['sessions', 'list', '--json']))).sessions).toEqual([]);
});

test('status survives a broken database, policy and launcher, and names each', async ({ home, peek }) => {
  const PEEK_HOME = join(home.dir, 'broken');
  mkdirSync(PEEK_HOME);
  writeFileSync(
    join(PEEK_HOME, 'sessions.db'),
    'This is not a database, although it is long enough to be one.'.repeat(9),
  );
  writeFileSync(join(PEEK_HOME, 'policy.json'), '{');
  writeFileSync(join(PEEK_HOME, 'native-host'), '#!/bin/sh\nexec /moved/node\n', { mode: 0o700 });
  const { stdout } = await peek(['status'], { env: { PEEK_HOME, PEEK_CHROMIUM: process.execPath } });
  expect(stdout).toMatch(/down +database .*not a database/);
  expect(stdout).toMatch(/down +policy .*line 1/);
  expect(stdout).toMatch(/down +launcher .*\/moved\/node/);
  expect(stdout).toMatch(/down +chromium .*did not start/);
});

test('a mistake gets a next step, as JSON when that was asked for', async ({ peek }) => {
  expect(await peek(['statsu'])).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('Did you mean status?'),
  });
  expect(await parsed(peek(['sessions', 'list', '--limit', '0', '--json']))).toMatchObject({
    code: 'invalid_argument',
    next: expect.any(String),
  });
  expect(await peek(['call', 'get_status', '{topic'])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('not JSON'),
  });
});

test('a reader that closes the pipe is no failure', async ({ home }) => {
  const child = spawn(process.execPath, [PEEK, 'sessions', 'list'], { env: home.env });
  child.stdout.destroy();
  expect(await once(child, 'exit')).toEqual([0, null]);
});

test('get_status and the prompts serve the same guides', async ({ agent }) => {
  const { prompts } = await agent.client.listPrompts();
  expect(prompts.map(({ name }) => name)).toContain('debug_what_just_broke');
  const { messages } = await agent.client.getPrompt({
    name: 'debug_what_just_broke',
    arguments: { hint: 'The till froze' },
  });
  expect(messages[0].content.text).toContain((await agent.call('get_status', { topic: 'debug' })).guide);
  expect(messages[0].content.text).toContain('The till froze');
});
