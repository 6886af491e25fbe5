import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { type LoopOptions, type Outcome, runPlan } from './loop';
import type { Plan } from './plan/plan';
import { runTestFile } from './run/run-test-file';
import { maskSecrets } from './run/without-secrets';
import type { TestLogin } from './test-code/login-code';

const MAX_REASON_CHARS = 400;

/** Runs a plan's test with Playwright's runner. Its verdict is a rerun's, and holds only if the test itself came out alike. */
export async function verifyTest(
  recording: Recording,
  plan: Plan,
  options: LoopOptions,
  login: TestLogin,
  signal: AbortSignal,
): Promise<Outcome> {
  let failure: string | undefined;
  const outcome = await runPlan(recording, plan, options, async (job) => {
    const run = await runTestFile(job, login, signal);
    failure = run.failure;
    return run.report;
  });
  if (outcome.verdict === 'diverged' || (outcome.verdict === 'reproduced') === (failure !== undefined))
    return outcome;
  const masked = maskSecrets(failure ?? '', Object.values(options.secrets));
  // The runner ends its message with an excerpt of the test.
  const [cause = ''] = masked.split(/\n+(?: +|> *)\d+ \|/);
  const reason = failure
    ? `the bug did not show, yet the test fails: ${clip(collapseSpace(redactText(cause)), MAX_REASON_CHARS)}`
    : 'the bug showed, yet the test passes';
  const remedy =
    "Playwright's assertion reads the page otherwise than peek does. Give expect a narrower selector, or correct the assertion by hand.";
  return { ...outcome, verdict: 'diverged', evidence: undefined, divergence: { reason, remedy } };
}
