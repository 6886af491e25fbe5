import { type Divergence, isUnreachable, obstaclesOf } from '@peek/analysis/steps/obstacles';
import { BUG_ASSERTION } from '@peek/analysis/test-code/test-code';
import { runTestFile, type TestFailure } from '@peek/headless/rerun/run-test-file';
import { PeekError } from '@peek/protocol/errors';
import { MASK } from '@peek/protocol/redact/mask';
import { redactText } from '@peek/protocol/redact/text';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { Call } from './call';
import type { PlannedRun } from './plan-run';
import { type Judgement, judge } from './verdict';

const MAX_REASON_CHARS = 400;

/** A judgement, or why the test was not run and what to do about that. */
export type Verification = Partial<Judgement> & { notRun?: string; next?: string };

/** Runs a generated test, and tells a failure from the bug apart from any other. */
export async function verifyTest(
  code: string,
  { plan, terms }: PlannedRun,
  call: Call,
): Promise<Verification> {
  const obstacles = obstaclesOf(plan, terms);
  const [first] = obstacles;
  if (first) {
    const next = [...new Set(obstacles.map(({ remedy }) => remedy))].join(' ');
    return {
      notRun: `at step ${first.step} (${plan.steps[first.step - 1]?.description}), ${first.reason}`,
      next,
    };
  }
  call.progress("Running the test with Playwright's runner");
  try {
    const failure = await runTestFile(code, terms.secrets, call.signal);
    const recurred = failure?.message.startsWith(`Error: ${BUG_ASSERTION}`) ?? false;
    return judge(plan, recurred, failure && divergenceOf(failure, Object.values(terms.secrets)));
  } catch (error) {
    // The test is worth having even where no browser starts.
    if (!(error instanceof PeekError)) throw error;
    return { notRun: error.message.replace(/\.$/, ''), next: error.next };
  }
}

function divergenceOf({ message, line }: TestFailure, secrets: (string | undefined)[]): Divergence {
  const masked = secrets.reduce<string>(
    (text, secret) => (secret ? text.replaceAll(secret, MASK) : text),
    message,
  );
  // The runner ends its message with an excerpt of the test.
  const [cause = ''] = masked.split(/\n+(?: +|> *)\d+ \|/);
  return {
    reason: `${line ? `line ${line}: ` : ''}${clip(collapseSpace(redactText(cause)), MAX_REASON_CHARS)}`,
    remedy: isUnreachable({ reason: cause })
      ? 'Start the server, or give the address at which the app runs now as baseUrl.'
      : 'Behind a login, give storageState or project, or a from that takes in the login. rerun_session names the cause, with a screenshot.',
  };
}
