import { writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { deserialize, serialize } from 'node:v8';
import { type PageView, runningView } from '@peek/headless/page-view';
import { recordContext } from '@peek/headless/session/record-context';
import type { BrowserContext, Page } from 'playwright-core';
import { guardFor, Monitor } from './monitor';
import type { Job } from './report';
import { useLoan } from './use-loan';
import { givenSecretsOf, maskSecrets, withoutSecrets } from './without-secrets';

/** Runs in the process of Playwright's runner: gives a generated test the guard and the monitor of a rerun. */
export async function monitorTest(context: BrowserContext, jobSocket: string, reportFile: string) {
  const job: Job = deserialize(await buffer(connect(jobSocket)));
  const recorderOf = await recordContext(context);
  const guard = guardFor(job);
  await guard.install(context);
  const page: Page = await context.newPage();
  if (job.loan) await useLoan(page, job.loan);
  const view = async (): Promise<PageView> => {
    const recorder = recorderOf(page);
    await recorder.flush();
    return runningView(page, recorder.store.recording());
  };
  const monitor = new Monitor(page, view, guard, job);
  return {
    page,
    monitor,
    /** The runner saves the test's errors, so they are masked in place. */
    async finish(errors: Record<string, unknown>[]): Promise<void> {
      const report = await monitor.report(errors[0]?.message, { waited: true });
      const secrets = givenSecretsOf(job);
      for (const error of errors)
        for (const [key, text] of Object.entries(error))
          if (typeof text === 'string') error[key] = maskSecrets(text, secrets);
      writeFileSync(reportFile, serialize(withoutSecrets(report, secrets)));
    },
  };
}
