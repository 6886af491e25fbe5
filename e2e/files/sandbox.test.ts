import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findChromium } from '@peek/headless/find-chromium';
import { describe, expect, test } from '../fixtures/test';
import { startServer } from '../serve/start-server';

/** A browser that notes whether it was asked for its sandbox, on a system that allows one or does not. */
async function system(home, { allows }) {
  const [PEEK_CHROMIUM, log] = ['chromium', 'starts'].map((name) => join(home.dir, name));
  const refusal = allows ? 'true' : 'echo "No usable sandbox!" >&2; exit 1';
  writeFileSync(
    PEEK_CHROMIUM,
    `#!/bin/sh
    case " $* " in *" --no-sandbox "*) echo off >> '${log}';; *) echo on >> '${log}'; ${refusal};; esac
    # Lighthouse's browser is the second that one command starts, and its slow audit is not needed.
    [ "$(grep -c on '${log}')" = 2 ] && exit 1
    exec '${await findChromium()}' --no-sandbox "$@"`,
    { mode: 0o700 },
  );
  const starts = () => {
    const lines = readFileSync(log, 'utf8').trim().split('\n');
    rmSync(log);
    return lines;
  };
  return { env: { PEEK_CHROMIUM, PEEK_CHROMIUM_SANDBOX: '' }, starts };
}

const chromiumHop = async (peek, env) =>
  JSON.parse((await peek(['status', '--json'], { env })).stdout).hops.find(({ hop }) => hop === 'chromium');

describe.skipIf(process.platform === 'win32')("Chromium's sandbox", () => {
  test('is on for headless pages, peek serve and Lighthouse', async ({
    home,
    peek,
    serve,
    onTestFinished,
  }) => {
    const { env, starts } = await system(home, { allows: true });
    const site = await serve({ '/': '<h1>Hello</h1>' });
    expect((await chromiumHop(peek, env)).detail).toContain('sandbox is on');
    expect(starts()).toEqual(['on']);

    const server = await startServer(home, { allow: [`127.0.0.1:${site.port}`], env });
    onTestFinished(() => server.stop());
    const agent = await server.connect();
    await agent.call('open_session', { url: site.origin }).finally(agent.close);
    expect(starts()).toEqual(['on']);

    const withLighthouse = { env, cwd: fileURLToPath(new URL('..', import.meta.url)) };
    await peek(['check', site.origin, '--checks', 'lighthouse', '--json'], withLighthouse);
    expect(starts()).toEqual(['on', 'on']);
  });

  test('is left off where it cannot start, which peek status says, unless it is demanded', async ({
    home,
    peek,
  }) => {
    const { env, starts } = await system(home, { allows: false });
    expect(await chromiumHop(peek, env)).toMatchObject({
      state: 'ok',
      detail: expect.stringContaining('sandbox cannot start'),
    });
    expect(starts()).toEqual(['on', 'off']);
    expect(await chromiumHop(peek, { ...env, PEEK_CHROMIUM_SANDBOX: '1' })).toMatchObject({ state: 'down' });
    expect(starts()).toEqual(['on']);
    await chromiumHop(peek, { ...env, PEEK_CHROMIUM_SANDBOX: '0' });
    expect(starts()).toEqual(['off']);
  });
});
