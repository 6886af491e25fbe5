import { fork } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { createRequire } from 'node:module';
import { Unavailable } from '@peek/protocol/capture';
import { webOrigin } from '@peek/protocol/origins';
import type { LighthouseRun } from '@peek/protocol/probes';
import { clip } from '@peek/protocol/text';
import { distPath, homePath } from '@peek/store/paths';
import { writePrivate } from '@peek/store/write-private';
import { z } from 'zod';
import { hasSandbox } from '../browser';
import { confinement } from '../confinement';
import { findChromium } from '../find-chromium';
import { LEAN_SWITCHES } from '../lean-switches';
import type { LighthouseAnswer, LighthouseJob } from '../lighthouse/run-lighthouse';
import { captureLogin } from '../login/login-state';
import type { PageCapture } from './page-capture';

/** From this width, Lighthouse uses its desktop settings in place of a throttled phone. */
const DESKTOP_WIDTH = 1_024;
/** Lighthouse's own line between green and orange. */
const PASSING_SCORE = 0.9;
const VITALS = {
  fcpMs: 'first-contentful-paint',
  lcpMs: 'largest-contentful-paint',
  blockingMs: 'total-blocking-time',
  speedIndexMs: 'speed-index',
  cls: 'cumulative-layout-shift',
};

const score = z.number().nullable();
const resultSchema = z.object({
  lighthouseVersion: z.string(),
  runtimeError: z.object({ message: z.string() }).optional(),
  configSettings: z.object({ formFactor: z.string() }),
  categories: z.record(z.string(), z.object({ score })),
  audits: z.record(
    z.string(),
    z.object({
      title: z.string(),
      score,
      displayValue: z.string().optional(),
      numericValue: z.number().optional(),
    }),
  ),
});

/** Has the user's own Lighthouse load the page afresh, with its cookies and storage, and saves the full report. */
export async function gatherLighthouse({ view, options }: PageCapture): Promise<LighthouseRun> {
  const { page, url } = view;
  const origin = webOrigin(url);
  if (confinement())
    throw new Unavailable('Lighthouse starts a browser of its own, which a shared server does not allow.');
  if (!origin) throw new Unavailable('Lighthouse takes only a page on a web server.');
  const job: LighthouseJob = {
    entry: await findLighthouse(),
    url,
    executablePath: await findChromium(),
    args: [...LEAN_SWITCHES, ...((await hasSandbox()) ? [] : ['--no-sandbox'])],
    desktop: (page.viewportSize()?.width ?? 0) >= DESKTOP_WIDTH,
    login: await captureLogin({ page, context: page.context() }, origin),
  };
  const timeUp = AbortSignal.timeout(Math.max(0, options.deadline - Date.now() - 500));
  const answer = await inOwnProcess(job, AbortSignal.any([options.signal, timeUp]));
  if ('failure' in answer) throw new Unavailable(`Lighthouse failed: ${clip(answer.failure, 200)}`);
  const result = resultSchema.parse(JSON.parse(answer.json));
  if (result.runtimeError) throw new Unavailable(clip(result.runtimeError.message, 300));
  if (answer.finalUrl.split(/[?#]/)[0] !== url.split(/[?#]/)[0])
    throw new Unavailable(
      "Lighthouse's own browser was sent to another page, so the login may not carry over.",
    );

  const name = homePath('lighthouse', `${Date.now()}-${randomBytes(3).toString('hex')}`);
  const report = { html: `${name}.html`, json: `${name}.json` };
  for (const format of ['html', 'json'] as const)
    writePrivate(report[format], options.conceal?.(answer[format]) ?? answer[format]);
  return { ...summarize(result), report };
}

function summarize({ categories, audits, configSettings, lighthouseVersion }: z.infer<typeof resultSchema>) {
  const vitals = Object.entries(VITALS).flatMap(([name, id]) => {
    const value = audits[id]?.numericValue;
    return value === undefined ? [] : [[name, Number(value.toFixed(name === 'cls' ? 3 : 0))]];
  });
  return {
    scores: Object.fromEntries(
      Object.entries(categories).map(([id, category]) => [
        id,
        category.score && Math.round(category.score * 100),
      ]),
    ),
    vitals: Object.fromEntries(vitals),
    failed: Object.entries(audits).flatMap(([id, { title, score: own, displayValue }]) =>
      own !== null && own < PASSING_SCORE ? [{ id, title, score: own, displayValue }] : [],
    ),
    formFactor: configSettings.formFactor,
    version: lighthouseVersion,
  };
}

/** Beside peek, in the project that peek was started in, or among npm's global packages. */
async function findLighthouse(): Promise<string> {
  const { default: installed } = await import('global-directory');
  const paths = [distPath(), process.cwd(), installed.npm.packages];
  try {
    return createRequire(import.meta.url).resolve('lighthouse', { paths });
  } catch {
    throw new Unavailable('Lighthouse is not installed. Install it with `npm install -g lighthouse@12`.');
  }
}

function inOwnProcess(job: LighthouseJob, stop: AbortSignal): Promise<LighthouseAnswer> {
  const child = fork(distPath('node', 'run-lighthouse.js'), {
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: [],
  });
  return new Promise<LighthouseAnswer>((resolve) => {
    child.once('message', resolve);
    child.on('error', ({ message }) => resolve({ failure: message }));
    child.once('exit', () => resolve({ failure: 'its process ended early.' }));
    stop.addEventListener('abort', () =>
      resolve({ failure: 'time ran out. Name it alone, or run `peek check`, which waits longer.' }),
    );
    child.send(job);
    // Once disconnected, it closes its browser and ends.
  }).finally(() => child.connected && child.disconnect());
}
