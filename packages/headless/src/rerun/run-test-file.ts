import { execFile } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import { findChromium } from '../find-chromium';
import { LEAN_SWITCHES } from '../lean-switches';

export interface TestFailure {
  message: string;
  /** In the test file, from 1. */
  line?: number;
}

const failure = z.object({
  message: z.string().default(''),
  location: z.object({ line: z.number() }).optional(),
});
const result = z.object({ status: z.string(), errors: z.array(failure) });
const reportSchema = z.object({
  errors: z.array(failure),
  suites: z.array(
    z.object({ specs: z.array(z.object({ tests: z.array(z.object({ results: z.array(result) })) })) }),
  ),
});

/** Runs one test's source with Playwright's own runner, in a folder of its own. Resolves to its failure, if it had one. */
export async function runTestFile(
  code: string,
  variables: NodeJS.ProcessEnv,
  signal: AbortSignal,
): Promise<TestFailure | undefined> {
  const runner = createRequire(import.meta.url).resolve('@playwright/test/cli');
  const use = { launchOptions: { executablePath: await findChromium(), args: LEAN_SWITCHES } };
  const dir = mkdtempSync(join(tmpdir(), 'peek-repro-'));
  try {
    const config = { use, workers: 1, reporter: [['json', { outputFile: 'report.json' }]] };
    writeFileSync(join(dir, 'package.json'), '{}');
    writeFileSync(join(dir, 'playwright.config.js'), `module.exports = ${JSON.stringify(config)};`);
    writeFileSync(join(dir, 'repro.spec.ts'), code);
    const env = {
      ...process.env,
      ...variables,
      NODE_PATH: dirname(dirname(dirname(runner))),
      // The compiled test holds recorded text, so it goes when the folder does.
      PWTEST_CACHE_DIR: join(dir, 'cache'),
      PLAYWRIGHT_JSON_OUTPUT_FILE: join(dir, 'report.json'),
    };
    const output = await new Promise<string>((resolve) => {
      const child = execFile(
        process.execPath,
        [runner, 'test'],
        { cwd: dir, env },
        (_error, stdout, stderr) => {
          signal.removeEventListener('abort', stop);
          process.off('exit', stop);
          resolve(stderr || stdout);
        },
      );
      // On this signal the runner closes its browser.
      const stop = () => void child.kill('SIGINT');
      signal.addEventListener('abort', stop);
      process.once('exit', stop);
    });
    signal.throwIfAborted();
    return failureIn(join(dir, 'report.json'), output);
  } finally {
    rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  }
}

function failureIn(reportFile: string, output: string): TestFailure | undefined {
  let report: z.infer<typeof reportSchema> | undefined;
  try {
    report = reportSchema.parse(JSON.parse(readFileSync(reportFile, 'utf8')));
  } catch {
    // The runner's own output says why there is no report.
  }
  const run = report?.suites[0]?.specs[0]?.tests[0]?.results[0];
  if (!run) {
    throw new PeekError(
      'runner_failed',
      `Playwright's runner did not run the test: ${
        stripVTControlCharacters(report?.errors[0]?.message ?? output)
          .trim()
          .split('\n')[0]
      }`,
      'Set verify to false and run the test yourself, or use rerun_session.',
    );
  }
  if (run.status === 'passed') return undefined;
  const [{ message = run.status, location = undefined } = {}] = run.errors;
  return { message: stripVTControlCharacters(message), line: location?.line };
}
