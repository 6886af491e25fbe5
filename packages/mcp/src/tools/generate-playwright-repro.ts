import { secretsOf } from '@peek/analysis/steps/plan';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { nextAfter } from '../next-after';
import { outputPath, writeOutput } from '../output-file';
import { RUN_TIMEOUT_MS, runArgs } from '../run-args';
import { defineTool } from '../tool';
import type { Verification } from '../verify-test';

const UNASKED: Verification = { notRun: 'verify is off' };

const OUTCOMES = {
  reproduced: 'It was run, and fails because of the recorded bug.',
  fixed: 'It was run, and passes: the bug does not happen in the app as it is now, from this starting state.',
  passed: 'It was run, and passes. There was no error to reproduce, so it checks that the steps work.',
  diverged: 'It was run, but shows neither the bug nor a fix: see divergence.',
};

export const generatePlaywrightRepro = defineTool({
  name: 'generate_playwright_repro',
  group: 'recordings',
  description:
    'Write a Playwright test that fails while a recorded error or failed request happens. Starts at the page load before it, or at from.',
  input: {
    ...runArgs,
    verify: z.boolean().optional().describe('Run it first (default on loopback)'),
    path: z.string().optional().describe('Also save it here'),
  },
  annotations: {},
  timeoutMs: RUN_TIMEOUT_MS,
  async run(args, call) {
    const run = await (await import('../plan-run')).planRun(args, call);
    const { plan, terms, replies, recording } = run;
    const { testCode } = await import('@peek/analysis/test-code/test-code');
    const code = testCode(plan, { ...(await run.login.forTest()), replies });
    const path =
      args.path && outputPath(args.path, /\.[cm]?[jt]s$/i.exec(args.path)?.[0].toLowerCase() ?? '.ts');
    if (path) writeOutput(path, code);

    const verification =
      (args.verify ?? run.local)
        ? await (await import('../verify-test')).verifyTest(code, run, call)
        : UNASKED;
    const { verdict, divergence, notRun, next } = verification;
    const secrets = secretsOf(plan);
    return {
      summary: `Wrote a test of ${plural(plan.steps.length, 'step')}, on the ${terms.network} network. ${verdict ? OUTCOMES[verdict] : `It was not run: ${notRun}.`}`,
      verdict: verdict ?? ('unverified' as const),
      divergence,
      next: next ?? nextAfter(run, args, verification),
      sessionId: recording.info.id,
      errorId: plan.bug?.id,
      network: terms.network,
      secrets: secrets.length > 0 ? secrets : undefined,
      caveats: plan.doubts.length > 0 ? plan.doubts : undefined,
      path,
      code,
    };
  },
});
