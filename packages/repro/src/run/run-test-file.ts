import { execFile } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { stripVTControlCharacters } from 'node:util';
import { deserialize, serialize } from 'node:v8';
import { hasSandbox } from '@peek/headless/browser';
import { findChromium } from '@peek/headless/find-chromium';
import { LEAN_SWITCHES } from '@peek/headless/lean-switches';
import { PeekError } from '@peek/protocol/errors';
import { distPath, peekHomeDir } from '@peek/store/paths';
import { z } from 'zod';
import { literal } from '../test-code/literal';
import type { TestLogin } from '../test-code/login-code';
import { testCode } from '../test-code/test-code';
import type { Job, Report } from './report';

const MAX_OUTPUT_BYTES = 50_000_000;

const failure = z.object({ message: z.string().default('') });
const result = z.object({ status: z.string(), errors: z.array(failure) });
const reportSchema = z.object({
  errors: z.array(failure),
  suites: z.array(
    z.object({ specs: z.array(z.object({ tests: z.array(z.object({ results: z.array(result) })) })) }),
  ),
});

/**
 * Runs a job's test with Playwright's own runner, in a folder of its own, under the guard and the monitor of a
 * rerun. Gives the monitor's report, and the test's failure if it had one.
 */
export async function runTestFile(
  job: Job,
  login: TestLogin,
  signal: AbortSignal,
): Promise<{ report: Report; failure?: string }> {
  const { plan, terms, replies, streams } = job;
  const runner = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const use = {
    launchOptions: {
      executablePath: await findChromium(),
      args: LEAN_SWITCHES,
      chromiumSandbox: await hasSandbox(),
    },
  };
  const dir = mkdtempSync(join(tmpdir(), 'peek-repro-'));
  const reportFile = join(dir, 'report');
  // A job may hold a login, so it is handed over once, and through no file.
  const jobSocket = process.platform === 'win32' ? `\\\\.\\pipe\\peek-${randomUUID()}` : join(dir, 'job');
  const handOver = createServer((socket) => {
    handOver.close();
    socket.on('error', () => {}).end(serialize(job));
  });
  try {
    await once(handOver.listen(jobSocket), 'listening');
    // Nothing needs compiling.
    const config = {
      use,
      outputDir: 'results',
      workers: 1,
      build: { external: ['**/*'] },
      reporter: [['json']],
    };
    const fixtures = `import { test as base } from ${literal(pathToFileURL(join(dirname(runner), 'index.mjs')).href)};
import { monitorTest } from ${literal(pathToFileURL(distPath('node', 'monitor-test.js')).href)};
export { expect } from ${literal(pathToFileURL(join(dirname(runner), 'index.mjs')).href)};
export const test = base.extend({
  monitored: async ({ context }, use, info) => {
    const monitored = await monitorTest(context, ${literal(jobSocket)}, ${literal(reportFile)});
    await use(monitored);
    await monitored.finish(info.errors);
  },
  page: ({ monitored }, use) => use(monitored.page),
  monitor: ({ monitored }, use) => use(monitored.monitor),
});`;
    const code = testCode(plan, { ...login, replies, streams, reset: terms.reset, monitored: true });
    writeFileSync(join(dir, 'playwright.config.mjs'), `export default ${JSON.stringify(config)};`);
    writeFileSync(join(dir, 'fixtures.mjs'), fixtures);
    writeFileSync(
      join(dir, 'repro.spec.mjs'),
      code.replace("from '@playwright/test'", "from './fixtures.mjs'"),
    );
    const env = {
      ...process.env,
      ...terms.secrets,
      PEEK_HOME: peekHomeDir(),
      PEEK_STORAGE_STATE: login.storageState,
      // What the runner keeps of the test holds recorded text, so it goes when the folder does.
      PWTEST_CACHE_DIR: join(dir, 'cache'),
      PLAYWRIGHT_NO_COPY_PROMPT: '1',
      PLAYWRIGHT_JSON_OUTPUT_FILE: undefined,
      PLAYWRIGHT_JSON_OUTPUT_NAME: undefined,
    };
    const output = await new Promise<{ stdout: string; stderr: string }>((resolve) => {
      const child = execFile(
        process.execPath,
        [runner, 'test', '--config', dir],
        { env, maxBuffer: MAX_OUTPUT_BYTES },
        (_error, stdout, stderr) => {
          signal.removeEventListener('abort', stop);
          process.off('exit', stop);
          resolve({ stdout, stderr });
        },
      );
      // On this signal the runner closes its browser.
      const stop = () => void child.kill('SIGINT');
      signal.addEventListener('abort', stop);
      process.once('exit', stop);
    });
    signal.throwIfAborted();
    const failure = failureIn(output.stdout, output.stderr || output.stdout);
    if (!existsSync(reportFile)) throw runnerFailed(failure ?? output.stderr);
    return { report: deserialize(readFileSync(reportFile)), failure };
  } finally {
    handOver.close();
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

function failureIn(json: string, output: string): string | undefined {
  let report: z.infer<typeof reportSchema> | undefined;
  try {
    report = reportSchema.parse(JSON.parse(json.slice(json.search(/^\{$/m))));
  } catch {
    // The runner's own output says why there is no report.
  }
  const run = report?.suites[0]?.specs[0]?.tests[0]?.results[0];
  if (!run) throw runnerFailed(report?.errors[0]?.message ?? output);
  return run.status === 'passed' ? undefined : stripVTControlCharacters(run.errors[0]?.message ?? run.status);
}

function runnerFailed(output: string): PeekError {
  return new PeekError(
    'runner_failed',
    `Playwright's runner did not run the test: ${stripVTControlCharacters(output).trim().split('\n')[0]}`,
    'Set verify to false and run the test yourself, or use rerun_session.',
  );
}
