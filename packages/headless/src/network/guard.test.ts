import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { REFUSED } from '../confinement';
import { parseAllowance } from './address-rule';
import { Guard } from './guard';

/** Only Linux has loopback addresses besides 127.0.0.1. */
const onLinux = test.skipIf(process.platform !== 'linux');

/** A loopback server that says its own address. */
async function greeter(host, port = 0) {
  const server = createServer((socket) => socket.on('error', () => {}).end(host));
  await once(server.listen(port, host), 'listening');
  onTestFinished(() => server.close());
  return server.address().port;
}

async function guardWith(allow, options) {
  const guard = await Guard.start({ allowed: allow.map(parseAllowance), ...options });
  onTestFinished(() => guard.close());
  return guard;
}

/** What the host says through the guard, or else the guard's reply code. */
async function through(guard, host, port, localAddress) {
  const client = connect({ host: '127.0.0.1', port: Number(new URL(guard.url).port), localAddress });
  client.write(Buffer.of(5, 1, 0, 5, 1, 0, 3, host.length, ...Buffer.from(host), port >> 8, port & 255));
  const bytes = await buffer(client).catch(() => Buffer.of());
  return bytes[3] === 0 ? bytes.subarray(12).toString() : bytes[3];
}

onLinux(
  'a name is resolved once for each connection, which goes only to an address that passed',
  async () => {
    const port = await greeter('127.0.0.1');
    await greeter('127.0.0.2', port);
    const answers = [['127.0.0.1'], ['127.0.0.2'], ['127.0.0.2', '127.0.0.1'], []];
    const guard = await guardWith(['127.0.0.1'], { resolve: async () => answers.shift() });
    const url = `http://shifty.test:${port}/`;

    expect(await through(guard, 'shifty.test', port)).toBe('127.0.0.1');
    expect(await through(guard, 'shifty.test', port)).toBe(2);
    expect(guard.failureOf(url)).toBe(REFUSED);
    expect(await through(guard, 'shifty.test', port)).toBe('127.0.0.1');
    expect(guard.failureOf(url)).toBeUndefined();
    expect(await through(guard, 'shifty.test', port)).toBe(4);
    expect(guard.failureOf(url)).toContain('NAME_NOT_RESOLVED');
  },
);

test('no allowance leads to a browser’s controls or to the guard itself', async () => {
  const [site, controls] = [await greeter('127.0.0.1'), await greeter('127.0.0.1')];
  const guard = await guardWith(['127.0.0.1'], { browsers: [`ws://localhost:${controls}/`] });
  expect(await through(guard, 'localhost', site)).toBe('127.0.0.1');
  expect(await through(guard, '127.0.0.1', controls)).toBe(2);
  expect(await through(guard, '127.0.0.1', Number(new URL(guard.url).port))).toBe(2);
});

onLinux('only this machine and those of the browsers may use the guard', async () => {
  const port = await greeter('127.0.0.1');
  const guard = await guardWith(['127.0.0.1'], { browsers: ['ws://127.0.0.2:1/'] });
  expect(await through(guard, '127.0.0.1', port, '127.0.0.2')).toBe('127.0.0.1');
  expect(await through(guard, '127.0.0.1', port, '127.0.0.3')).toBeUndefined();
});

test('a client that speaks another protocol is dropped', async () => {
  const guard = await guardWith([]);
  const client = connect(Number(new URL(guard.url).port), '127.0.0.1').on('error', () => {});
  client.write('GET / HTTP/1.1\r\n\r\n');
  expect(await buffer(client).catch(() => Buffer.of())).toHaveLength(0);
});
