import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { connect } from 'node:net';
import { dirname, join } from 'node:path';
import { askHost } from '@peek/host/ask-host';
import { encodeFrame, readFrames } from '@peek/host/framing';
import { EXTENSION_ID } from '@peek/protocol/extension';
import { splitMessage } from '@peek/protocol/message-parts';
import { VERSION } from '@peek/protocol/version';
import { openDb } from '@peek/store/db';
import { onTestFinished } from 'vitest';
import { PEEK } from '../fixtures/cli';
import { test as base, expect } from '../fixtures/test';
import { hostsOf, loggedIn, readSession, sessionsOf } from './stored';

/** The built host on its own, spoken to over its pipes as a browser would. */

const test = base
  .extend({
    own: ({ home, task }, use) => use({ env: home.env, peekHome: join(home.dir, task.id) }),
  })
  .skipIf(process.platform === 'win32');

function startHost(
  { env, peekHome },
  { openSessions = [], maxFileBlocks = 'unlimited', version = VERSION } = {},
) {
  const command = [process.execPath, PEEK, `chrome-extension://${EXTENSION_ID}/`];
  const child = spawn('sh', ['-c', 'ulimit -f "$0"; exec "$@"', maxFileBlocks, ...command], {
    env: { ...env, PEEK_HOME: peekHome },
  });
  const exited = once(child, 'exit');
  const frames = readFrames(child.stdout);
  const send = (message) => {
    for (const part of splitMessage(JSON.stringify(message))) child.stdin.write(encodeFrame(part));
  };
  child.stdin.on('error', () => {});
  onTestFinished(() => void child.kill());
  send({ type: 'hello', version, profile: 'p', openSessions });
  /** The host also announces the policy's blocked origins, which these tests leave aside. */
  const next = async () => {
    const message = JSON.parse((await frames.next()).value.text);
    return message.type === 'blocked-origins' ? next() : message;
  };
  return { child, exited, send, next };
}

function batch(id, seq, message, more = []) {
  const entries = [
    { kind: 'console', ts: Date.now(), load: 'a', level: 'log', source: 'console', message },
    ...more,
  ];
  return { type: 'batch', n: seq, session: { id, origin: 'http://localhost' }, seq, entries };
}

test('after a crash the next host takes the socket over, and ends the sessions that did not survive', async ({
  own,
}) => {
  const first = startHost(own);
  for (const id of ['kept', 'gone']) first.send(batch(id, 1, 'once'));
  for (const type of ['ready', 'ack', 'ack']) expect(await first.next()).toMatchObject({ type });
  first.child.kill('SIGKILL');
  await first.exited;

  const second = startHost(own, { openSessions: ['kept'] });
  second.send(batch('kept', 1, 'once'));
  for (const type of ['ready', 'ack']) expect(await second.next()).toMatchObject({ type });
  expect(loggedIn(own, 'kept')).toEqual(['once']);
  expect(Object.fromEntries(sessionsOf(own).map(({ id, live }) => [id, live]))).toEqual({
    kept: true,
    gone: false,
  });
  const socket = join(own.peekHome, 'host.sock');
  expect(await askHost(socket, { type: 'host-version', params: {} })).toBe(VERSION);
  expect(statSync(socket).mode & 0o777).toBe(0o600);

  second.child.stdin.end();
  await second.exited;
  expect(existsSync(socket)).toBe(false);
});

test('a home too deep for a socket gets one in a private folder, which passes calls and cancellations on', async ({
  own,
}) => {
  const deep = { ...own, peekHome: join(own.peekHome, 'deep'.repeat(30)) };
  const host = startHost(deep);
  await host.next();
  const [{ socket }] = hostsOf(deep);
  expect(statSync(dirname(socket)).mode & 0o777).toBe(0o700);
  const garbage = connect(socket).end('not a frame');
  expect((await readFrames(garbage).next()).value.problem.code).toBe('message_too_large');

  const answer = askHost(socket, { type: 'status', params: {} });
  const problem = { code: 'denied', message: 'No.', next: 'Ask.' };
  host.send({ type: 'reply', id: (await host.next()).id, outcome: { problem } });
  await expect(answer).rejects.toMatchObject(problem);

  const stop = new AbortController();
  const abandoned = askHost(socket, { type: 'status', params: {} }, { signal: stop.signal });
  const { id } = await host.next();
  stop.abort();
  await expect(abandoned).rejects.toThrow();
  expect(await host.next()).toEqual({ type: 'cancel', id });
  host.child.stdin.end();
  await host.exited;
  expect(existsSync(dirname(socket))).toBe(false);
});

test('a batch from another version of the extension is stored if it is understood, and otherwise left with it', async ({
  own,
}) => {
  const host = startHost(own, { version: '99.0.0' });
  host.send(batch('s', 1, 'known'));
  host.send({ type: 'question', id: 'q', question: { type: 'from-the-future' } });
  host.send(batch('s', 2, 'new', [{ kind: 'from-the-future', ts: 5 }]));
  const problem = { code: 'version_mismatch', message: expect.stringContaining('99.0.0') };
  for (const expected of [
    { type: 'ready' },
    { type: 'ack', n: 1 },
    { id: 'q', outcome: { problem } },
    { problem },
  ])
    expect(await host.next()).toMatchObject(expected);
  await host.exited;
  expect(loggedIn(own, 's')).toEqual(['known']);
});

test('a malformed entry from the same version costs only itself, as a gap', async ({ own }) => {
  const host = startHost(own);
  host.send(batch('s', 1, 'sound', [{ kind: 'console', ts: 5 }]));
  for (const type of ['ready', 'ack']) expect(await host.next()).toMatchObject({ type });
  expect(loggedIn(own, 's')).toEqual(['sound']);
  expect(readSession(own, 's', (recording) => recording.gaps())).toMatchObject([{ ts: 5, missing: 'all' }]);
});

test('a newer database is reported and left untouched', async ({ own }) => {
  const path = join(own.peekHome, 'sessions.db');
  const db = openDb({ path });
  db.pragma('user_version = 999');
  db.close();
  const before = readFileSync(path);
  const host = startHost(own);
  host.send(batch('s', 1, 'hello'));
  expect(await host.next()).toMatchObject({ type: 'problem', problem: { code: 'newer_database' } });
  await host.exited;
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('a batch that the disk has no room for is reported and not acknowledged, nor is any after it', async ({
  own,
}) => {
  const photo = {
    kind: 'asset',
    ts: 1,
    url: 'http://localhost/a.png',
    type: 'image',
    base64: randomBytes(3e6).toString('base64'),
  };
  const batches = [batch('s', 1, 'large', [photo]), batch('s', 2, 'small')];
  const cramped = startHost(own, { maxFileBlocks: '1000' });
  batches.forEach(cramped.send);
  expect(await cramped.next()).toMatchObject({ type: 'ready' });
  expect(await cramped.next()).toMatchObject({
    type: 'problem',
    problem: { next: expect.stringMatching(/room|space/) },
  });
  await cramped.exited;

  const roomy = startHost(own);
  batches.forEach(roomy.send);
  for (const type of ['ready', 'ack', 'ack']) expect(await roomy.next()).toMatchObject({ type });
  expect(loggedIn(own, 's')).toEqual(['large', 'small']);
});
