import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { until } from '../fixtures/browser';
import { PEEK } from '../fixtures/cli';

const e2e = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));

/** A copy of an app that may be edited. It stays below e2e, where it finds its packages. */
export function copyApp(name) {
  mkdirSync(e2e('tmp'), { recursive: true });
  const dir = mkdtempSync(e2e(`tmp/${name}-`));
  cpSync(e2e(`pages/apps/${name}`), dir, { recursive: true });
  const read = (file) => readFileSync(join(dir, file), 'utf8');
  return {
    dir,
    /** What a frame at that text looks like. */
    at: (file, text) => ({
      file: join(dir, file),
      line:
        read(file)
          .split('\n')
          .findIndex((line) => line.includes(text)) + 1,
    }),
    edit: (file, from, to) => writeFileSync(join(dir, file), read(file).replace(from, to)),
    remove: () => rmSync(dir, { recursive: true, force: true, maxRetries: 5 }),
  };
}

/** Starts a server, under `peek run` unless `alone`, and waits until it prints its address. */
export async function startServer(home, dir, command, { alone = false, env } = {}) {
  const [file, ...args] = alone ? command : [process.execPath, PEEK, 'run', '--', ...command];
  const child = spawn(file, args, {
    cwd: dir,
    detached: true,
    env: {
      ...home.env,
      PATH: e2e('node_modules/.bin') + delimiter + process.env.PATH,
      NEXT_TELEMETRY_DISABLED: '1',
      NODE_ENV: 'development',
      NODE_OPTIONS: `--require ${JSON.stringify(e2e('run/no-outside.cjs'))}`,
      ...env,
    },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      if (output.length < 100_000) output += text;
    });
  const exited = once(child, 'exit');
  const origin = await until(() => {
    if (child.exitCode !== null) throw new Error(output);
    return /http:\/\/127\.0\.0\.1:\d+/.exec(stripVTControlCharacters(output))?.[0];
  });
  return {
    origin,
    port: new URL(origin).port,
    pid: child.pid,
    output: () => output,
    async stop() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGTERM');
      await exited;
    },
  };
}
