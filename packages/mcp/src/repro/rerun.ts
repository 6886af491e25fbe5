import { problemMessage } from '@peek/analysis/describe-rows';
import type { HeadlessSession } from '@peek/headless/session/session';
import { within } from '@peek/headless/within';
import { clip, plural } from '@peek/protocol/text';
import { type Outcome, runPlan } from '@peek/repro/loop';
import { findProblems } from '@peek/repro/run/find-problems';
import { runSteps } from '@peek/repro/run/run-steps';
import type { Call } from '../call';
import { checksReply } from '../check-result';
import type { RunArgs } from '../run-args';
import { saveVideo } from '../save-video';
import { nextAfter } from './next-after';
import { divergencePhrase, networkPhrase, outcomeFields, writesSentence } from './outcome-reply';
import { planRun } from './plan-run';
import { runLoggedIn } from './run-logged-in';

const SCREENSHOT_LIMIT_MS = 10_000;
const NO_CHECKS: Partial<ReturnType<typeof checksReply>> = {};

export interface RerunArgs extends RunArgs {
  checks?: string[];
  video?: boolean;
}

/** Repeats a recording's steps in a headless session, which stays open for the reading tools. */
export async function rerun(args: RerunArgs, call: Call) {
  const run = await planRun(args, call);
  const { recording, login } = run;
  // A bad name fails before any step has had its effect.
  if (args.checks) await (await import('@peek/checks/select-checks')).selectChecks(args.checks);
  const sessions: HeadlessSession[] = [];
  const outcome = (await runLoggedIn(run, args, call, (plan, options, signal, lent) =>
    runPlan(recording, plan, options, async (job) => {
      await sessions.pop()?.close();
      const { report, session } = await runSteps(job, {
        session: { ...(await login.optionsForRerun()), video: args.video },
        async open(settings) {
          const opened = await call.services.headless.open({ ...settings, derivedFrom: recording.info.id });
          if (lent) call.services.logins.lent.set(opened.context, lent);
          return opened;
        },
        signal,
        onStep: (index) => call.progress(plan.steps[index]?.description ?? '', index + 1, plan.steps.length),
      });
      sessions.push(session);
      return report;
    }),
  )) as Outcome;
  const session = sessions[0] as HeadlessSession;
  const { plan, terms } = outcome.job;
  const { steps } = plan;
  const { times, stopped } = outcome.report;
  const { bug, others } = findProblems(await session.flush(), recording, plan);
  const picture =
    outcome.divergence && (await within(SCREENSHOT_LIMIT_MS, session.page.screenshot({ type: 'jpeg' })));
  const webm = await session.finishVideo();
  const {
    summary: found,
    images: crops = [],
    ...checked
  } = args.checks ? await check(session, args.checks, call) : NO_CHECKS;
  const secrets = Object.keys(terms.secrets).filter((name) => !terms.secrets[name]);
  const errors =
    others.length > 0
      ? ` There ${others.length > 1 ? 'were' : 'was'} ${plural(others.length, 'new error')}.`
      : '';
  return {
    summary: `${verdictSentence(outcome)} It ran on ${networkPhrase(outcome)}.${writesSentence(outcome)}${errors}${found ? ` Checks of the last page: ${found}` : ''}`,
    ...outcomeFields(outcome),
    next: nextAfter(recording, plan, outcome),
    sessionId: session.id,
    network: outcome.network,
    error:
      bug && outcome.verdict === 'reproduced'
        ? { id: bug.id, ts: bug.ts, message: clip(problemMessage(bug), 300) }
        : undefined,
    secrets: secrets.length > 0 ? secrets : undefined,
    newErrors: others.map((row) => ({
      id: row.id,
      ts: row.ts,
      kind: row.problem,
      message: clip(problemMessage(row), 300),
    })),
    video: webm && saveVideo(webm),
    ...checked,
    steps: steps.map(({ description, ts, action }, index) => ({
      step: index + 1,
      action: description,
      status:
        action[0] === 'skip'
          ? 'skipped'
          : index < times.length
            ? 'done'
            : index + 1 === stopped?.step
              ? 'stopped'
              : 'not run',
      ts: times[index] ?? ts,
    })),
    images: [...crops, ...(picture ? [{ mimeType: 'image/jpeg' as const, data: picture }] : [])],
  };
}

async function check(session: HeadlessSession, checks: string[], call: Call) {
  const { checkView } = await import('../check-view');
  return checksReply(await checkView(await session.view(), { checks }, call));
}

function verdictSentence(outcome: Outcome): string {
  const { verdict, report } = outcome;
  const { steps, subject, problem, expectations } = outcome.job.plan;
  const all = steps.length === 1 ? 'the one step' : `all ${steps.length} steps`;
  if (verdict === 'diverged') return `Diverged${divergencePhrase(outcome)}.`;
  if (verdict === 'passed')
    return `Passed: ${all} ran, and led to the recorded page. There was no bug to watch for.`;
  const at = verdict === 'fixed' ? 0 : report.results.findIndex((result) => result?.passed === false);
  const actual = clip(JSON.stringify(report.results[at]?.actual) ?? '', 150);
  const [still, gone] = {
    absence: [
      (problem ? clip(problemMessage(problem).split('\n', 1)[0] ?? '', 200) : '').replace(/\.$/, ''),
      problem?.kind === 'request' ? 'the request did not fail' : 'the error did not happen',
    ],
    effect: ['the click still changes nothing', 'the click has an effect now'],
    speed: Array(2).fill(
      `the interaction took ${actual} ms, against ${outcome.recorded[at]?.actual} ms in the recording`,
    ),
    change: [`what was marked still says ${actual}`, ''],
    condition: [
      `expected ${subject?.kind === 'expectation' ? subject.message : 'otherwise'}, but got ${actual}`,
      'the conditions hold',
    ],
  }[expectations[at]?.kind ?? 'absence'];
  return verdict === 'fixed' ? `Fixed: ${all} ran, and ${gone}.` : `Reproduced: ${still}.`;
}
