import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openDb } from '@peek/store/db';
import { hostsOf } from '../delivery/stored';
import { connectAgent } from '../fixtures/agent';
import { openBrowser, until } from '../fixtures/browser';
import { runPeek } from '../fixtures/cli';
import { checkRecord } from './check-record';
import { serveCounters } from './counting-site';

/** Takes the store away from a recording tab in three ways, and gives it back. PEEK_HOME is a small disk of its own. */
export default async function disk({ home, tell }) {
  mkdirSync(home.peekHome);
  execFileSync('mount', ['-t', 'tmpfs', '-o', 'size=16m', 'tmpfs', home.peekHome]);
  process.prependListener('exit', () => execFileSync('umount', ['--lazy', home.peekHome]));
  const site = await serveCounters(25);
  const browser = await openBrowser(home);
  const counter = await site.openIn(browser);
  const { sessionId } = counter;
  const problem = async () => (await browser.askWorker({ type: 'get-state' })).host.problem;
  const peek = async (...args) => JSON.parse((await runPeek(home, [...args, '--json'])).stdout);
  await until(async () => (await peek('sessions', 'list')).sessions.length > 0);

  async function outage(name, code, { begin, end }) {
    await begin();
    const seen = await until(async () => {
      const { code, message } = (await problem()) ?? {};
      return code && code !== 'host_exited' && { code, message };
    });
    assert.equal(seen.code, code, seen.message);
    const read = await peek('call', 'get_session_summary', JSON.stringify({ sessionId }));
    assert.ok(read.code === code || read.gaps?.length > 0, JSON.stringify(read));
    await end();
    await until(async () => !(await problem()));
    tell(`${name}: the panel says ${code}, and a read ${read.code ? 'says so too' : 'answers with a gap'}`);
  }

  const filler = join(home.peekHome, 'filler');
  await outage('A full disk', 'disk_full', {
    begin: () => assert.throws(() => writeFileSync(filler, Buffer.alloc(17 * 2 ** 20)), { code: 'ENOSPC' }),
    end: () => rmSync(filler),
  });

  const remount = (mode) =>
    execFileSync('mount', ['-o', `remount,${mode}`, home.peekHome], { stdio: 'pipe' });
  await outage('A read-only home', 'read_only', {
    // A disk cannot turn read-only while a file on it is open for writing.
    begin: () =>
      until(() => {
        for (const { pid } of hostsOf(home)) process.kill(pid, 'SIGKILL');
        try {
          return remount('ro');
        } catch (error) {
          assert.match(error.message, /busy/);
        }
      }),
    end: () => remount('rw'),
  });

  const other = openDb();
  await outage('A locked database', 'database_locked', {
    begin: () => other.exec('BEGIN IMMEDIATE'),
    end: () => other.close(),
  });

  const agent = await connectAgent(home);
  counter.acknowledged = await counter.stop();
  await until(async () => (await agent.call('get_session_summary', { sessionId })).gaps.length === 0);
  tell(await checkRecord(home, agent, site));
  await agent.close();
  await browser.close();
}
