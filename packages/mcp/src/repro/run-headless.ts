import { keepHeapSmall, letHeapGrow } from '@peek/headless/heap';
import type { HeadlessSession } from '@peek/headless/session/session';
import { type Outcome, runPlan } from '@peek/repro/loop';
import type { Job } from '@peek/repro/run/report';
import { type Instrument, runSteps } from '@peek/repro/run/run-steps';
import type { Call } from '../call';
import type { RunArgs } from '../run-args';
import type { PlannedRun } from './plan-run';
import { runLoggedIn } from './run-logged-in';

/** Runs the steps in headless sessions until there is a verdict. The last session is left open. */
export async function runHeadless<I extends Instrument>(
  run: PlannedRun,
  args: RunArgs & { video?: boolean },
  call: Call,
  instrumentFor?: (job: Job) => I,
): Promise<{ outcome: Outcome; session: HeadlessSession; instrument?: I }> {
  const { recording, login } = run;
  let last: { session: HeadlessSession; instrument?: I } | undefined;
  const outcome = await runLoggedIn(run, args, call, (plan, options, signal, lent) =>
    runPlan(recording, plan, options, async (job) => {
      await last?.session.close();
      const instrument = instrumentFor?.(job);
      const { report, session } = await runSteps(job, {
        instrument,
        session: { ...(await login.optionsForRerun()), video: args.video },
        async open(settings) {
          const opened = await call.services.headless.open({ ...settings, derivedFrom: recording.info.id });
          if (lent) call.services.logins.lent.set(opened.context, lent);
          // A dev server's thousand modules leave much garbage, and a run takes no screenshots.
          keepHeapSmall();
          return opened;
        },
        signal,
        onStep: (index) => call.progress(plan.steps[index]?.description ?? '', index + 1, plan.steps.length),
      });
      last = { session, instrument };
      return report;
    }),
  ).finally(letHeapGrow);
  if (!outcome || !last) throw new Error('No run was made.');
  return { outcome, ...last };
}
