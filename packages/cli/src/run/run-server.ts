import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { messageOf } from '@peek/protocol/errors';
import { distPath } from '@peek/store/paths';
import { channelEnv } from './channel';
import { OutputKeeper } from './output-keeper';
import { startCommand } from './start-command';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT', 'SIGUSR2'] as const;
/** A process that the command left behind may hold its output open. */
const DRAIN_MS = 500;
const GATHER_MS = 5;
const SMALL_BYTES = 2_000;
const NOT_FOUND = 127;

/** Runs a command to its end, and ends as it did. No fault in keeping its output stops it. */
export async function runServer(command: string[]): Promise<void> {
  const watching = await watch().catch(warn);
  const { child, signal } = startCommand(command, { ...process.env, ...watching?.env });
  for (const name of SIGNALS) process.on(name, () => signal(name));
  for (const name of ['stdout', 'stderr'] as const) {
    const decoder = new TextDecoder();
    child[name]?.on('data', (bytes: Buffer) =>
      watching?.keeper.hear(name, decoder.decode(bytes, { stream: true })),
    );
    child[name]?.pipe(process[name], { end: false });
    child[name]?.on('data', gather);
    // A reader that has left ends the command, as it would alone.
    process[name].once('error', () => child[name]?.destroy());
  }

  const closed = new Promise((done) => child.once('close', done));
  const [code, killedBy] = await new Promise<[number | null, NodeJS.Signals | null]>((done) => {
    child.once('exit', (...ending) => done(ending));
    child.once('error', (error) => {
      console.error(
        `peek run could not start ${JSON.stringify(command[0])}: ${messageOf(error)}. Check the command after --.`,
      );
      done([NOT_FOUND, null]);
    });
  });
  const isBusy = () => [child.stdout, child.stderr].some((stream) => stream?.isPaused() && !stream.destroyed);
  while ((await Promise.race([closed.then(() => false), sleep(DRAIN_MS, true)])) && isBusy());
  watching?.close();
  await Promise.all(
    [process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write('', done))),
  );
  if (killedBy) {
    process.removeAllListeners(killedBy);
    process.kill(process.pid, killedBy);
  }
  process.exit(code ?? 128 + (killedBy ? constants.signals[killedBy] : 0));
}

async function watch(): Promise<{ keeper: OutputKeeper; env: NodeJS.ProcessEnv; close(): void }> {
  const keeper = new OutputKeeper(process.cwd(), warn);
  const dir = mkdtempSync(join(tmpdir(), 'peek-run-'));
  const address = process.platform === 'win32' ? `\\\\.\\pipe\\peek-run-${randomUUID()}` : join(dir, 's');
  const server = createServer((socket) => {
    createInterface({ input: socket.on('error', () => {}) })
      .on('line', (line) => keeper.note(line))
      .on('error', () => {});
  });
  await new Promise<void>((done, fail) => server.on('error', fail).listen(address, done));
  const path = distPath('node', 'preload.cjs');
  return {
    keeper,
    env: channelEnv(process.env, address, { path, url: pathToFileURL(path).href }),
    close() {
      keeper.close();
      rmSync(dir, { recursive: true, force: true });
    },
  };
}

const nap = new Int32Array(new SharedArrayBuffer(4));
let heardAt = 0;

/** Waking for each line of a busy server would take the CPU from it, so lines are left to gather in the pipe. */
function gather({ length }: Buffer): void {
  if (length < SMALL_BYTES && performance.now() - heardAt < GATHER_MS) Atomics.wait(nap, 0, 0, GATHER_MS);
  heardAt = performance.now();
}

let warned = false;

function warn(error: unknown): undefined {
  if (!warned)
    process.stderr.write(
      `peek run cannot keep the server's output: ${messageOf(error)}. The server runs on.\r\n`,
    );
  warned = true;
  return undefined;
}
