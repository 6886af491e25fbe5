import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { connectOver } from '../fixtures/agent';
import { PEEK } from '../fixtures/cli';

export const KEY = 'a-key-for-tests-0123456789';

/** Runs a Node program until it has printed what `ready` matches. */
export async function startProcess(args, options, ready) {
  const child = spawn(process.execPath, args, { ...options, stdio: ['pipe', 'pipe', 'inherit'] });
  const exited = once(child, 'exit').then(([code]) => code);
  let output = '';
  const [, url] = await new Promise((resolve, reject) => {
    child.stdout.on('data', (chunk) => {
      output += chunk;
      if (ready.test(output)) resolve(ready.exec(output));
    });
    exited.then((code) => reject(new Error(`${args.join(' ')} exited with ${code}`)));
  });
  const stop = (signal = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  return { pid: child.pid, url, output, stop };
}

/** The built `peek serve` on a free loopback port, which may open the sites in `allow`. */
export async function startServer(home, { allow = [], env = {}, cwd = home.dir } = {}) {
  const server = await startProcess(
    [PEEK, 'serve', ...allow.flatMap((host) => ['--allow-host', host])],
    { env: { ...home.env, PEEK_API_KEY: KEY, PORT: '0', ...env }, cwd },
    / at (http\S+)\n.*Tracing.*\n/s,
  );
  const connect = (headers = { 'x-api-key': KEY }) =>
    connectOver(new StreamableHTTPClientTransport(new URL(server.url), { requestInit: { headers } }));
  return { ...server, connect };
}
