import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { type Outcome, termsOn } from '@peek/repro/loop';
import { chooseNetwork, isLocal } from '@peek/repro/run/choose-network';
import { obstaclesOf } from '@peek/repro/run/obstacles';
import type { TestLogin } from '@peek/repro/test-code/login-code';
import { testCode } from '@peek/repro/test-code/test-code';
import { verifyTest } from '@peek/repro/verify-test';
import type { Call } from '../call';
import { outputFile } from '../output-file';
import type { RunArgs } from '../run-args';
import { nextAfter } from './next-after';
import { divergencePhrase, networkPhrase, outcomeFields, writesSentence } from './outcome-reply';
import { type PlannedRun, planRun } from './plan-run';
import { runLoggedIn } from './run-logged-in';

const LONG_TEST_CHARS = 7_000;
const SAVE_IT = 'The test is long, with the recorded data that it carries. Give path to have it saved whole.';

const OUTCOMES = {
  reproduced: 'It was run, and fails because of the recorded bug.',
  fixed: 'It was run, and passes: the bug is fixed in the app as it is now.',
  passed: 'It was run, and passes. There was no bug to reproduce, so it checks that the steps work.',
};

export interface GenerateArgs extends RunArgs {
  verify?: boolean;
  path?: string;
  overwrite?: boolean;
}

/** The outcome of the test's run, or why it was not run and what to do about that. */
type Verification = { outcome?: Outcome; notRun?: string; next?: string };

/** Writes a recording's test, and runs it where that is asked for or safe. */
export async function generate(args: GenerateArgs, call: Call) {
  const file = outputFile(args, /\.[cm]?[jt]s$/i.exec(args.path ?? '')?.[0].toLowerCase() ?? '.ts');
  const path = file?.path;
  const run = await planRun(args, call);
  const { recording, search } = run;
  const login = await run.login.forTest();
  const { outcome, notRun, next }: Verification =
    (args.verify ?? isLocal(search.plan))
      ? await verify(run, args, login, call)
      : { notRun: 'verify is off' };
  const { plan: planned, options } = run.prepare(search.plan);
  const plan = { ...planned, needsLogin: planned.needsLogin || !!outcome?.job.loan };

  const choice = outcome ?? chooseNetwork(plan, options);
  const { terms, ...mocks } = termsOn(choice.network, recording, plan, options);
  const code = testCode(plan, { ...login, ...mocks, reset: terms.reset, file: path });
  file?.write(code);
  const secrets = Object.keys(options.secrets);
  const result = !outcome
    ? `It was not run: ${notRun}.`
    : outcome.verdict === 'diverged'
      ? `It was run, and diverged${divergencePhrase(outcome)}.`
      : OUTCOMES[outcome.verdict];
  const needsLogin = plan.needsLogin && !login.storageState && outcome?.verdict !== 'reproduced';
  const aboutLogin = outcome?.job.loan
    ? " It ran with the tab's login. By itself it needs storageState in the Playwright config, or PEEK_STORAGE_STATE."
    : needsLogin
      ? ' The recorded page had a login, which the test may need.'
      : '';
  return {
    summary: `Wrote a test of ${plural(plan.steps.length, 'step')}, on ${networkPhrase(choice)}. ${result}${outcome ? writesSentence(outcome) : ''}${aboutLogin}`,
    ...(outcome
      ? outcomeFields(outcome)
      : {
          verdict: 'unverified' as const,
          subject: plan.subject,
          caveats: plan.caveats.length > 0 ? plan.caveats : undefined,
        }),
    next:
      next ??
      nextAfter(recording, plan, choice) ??
      (!path && code.length > LONG_TEST_CHARS ? SAVE_IT : undefined),
    sessionId: recording.info.id,
    errorId: plan.subject?.id,
    network: choice.network,
    secrets: secrets.length > 0 ? secrets : undefined,
    path,
    code,
  };
}

async function verify(run: PlannedRun, args: RunArgs, login: TestLogin, call: Call): Promise<Verification> {
  let hindered: Verification = {};
  try {
    const outcome = await runLoggedIn(run, args, call, async (plan, options, signal) => {
      const obstacles = obstaclesOf(plan, { ...options, ...chooseNetwork(plan, options) });
      const [first] = obstacles;
      if (!first) {
        call.progress("Running the test with Playwright's runner");
        return verifyTest(run.recording, plan, options, login, signal);
      }
      hindered = {
        notRun: `at step ${first.step} (${plan.steps[first.step - 1]?.description}), ${first.reason}`,
        next: [...new Set(obstacles.map(({ remedy }) => remedy))].join(' '),
      };
      return undefined;
    });
    return outcome ? { outcome } : hindered;
  } catch (error) {
    // The test is worth having even where no browser starts.
    if (
      !(error instanceof PeekError) ||
      error.code.startsWith('invalid_') ||
      error.details.status === 'denied'
    )
      throw error;
    return { notRun: error.message.replace(/\.$/, ''), next: error.next };
  }
}
