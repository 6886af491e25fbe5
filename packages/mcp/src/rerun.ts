import { problemMessage } from '@peek/analysis/describe-rows';
import { SEALED_CONTEXT } from '@peek/analysis/steps/network-rules';
import { newErrors } from '@peek/analysis/steps/new-errors';
import { type Plan, secretsOf } from '@peek/analysis/steps/plan';
import { answerFromRecording } from '@peek/headless/rerun/answer-from-recording';
import { runSteps } from '@peek/headless/rerun/run-steps';
import type { HeadlessSession } from '@peek/headless/session/session';
import { within } from '@peek/headless/within';
import { clip, plural } from '@peek/protocol/text';
import type { Call } from './call';
import { checksReply } from './check-result';
import { nextAfter } from './next-after';
import { planRun } from './plan-run';
import type { RunArgs } from './run-args';
import { saveVideo } from './save-video';
import { type SymptomNow, symptomNow } from './symptom-now';
import { type Judgement, judge } from './verdict';

const SCREENSHOT_LIMIT_MS = 10_000;
const NO_CHECKS: Partial<ReturnType<typeof checksReply>> = {};

export interface RerunArgs extends RunArgs {
  checks?: string[];
  video?: boolean;
}

/** Repeats a recording's steps in a headless session, which stays open for the reading tools. */
export async function rerun(args: RerunArgs, call: Call) {
  const run = await planRun(args, call);
  const { recording, plan, terms, login, replies } = run;
  // A bad name fails before any step has had its effect.
  if (args.checks) await (await import('@peek/checks/select-checks')).selectChecks(args.checks);
  const loggedIn = await login.optionsForRerun();
  const session = await call.services.headless.open({
    ...loggedIn,
    viewport: plan.viewport,
    colorScheme: plan.colorScheme,
    dialogs: 'accept',
    video: args.video,
    ...(replies && SEALED_CONTEXT),
    async prepare(context) {
      await loggedIn.prepare?.(context);
      if (replies) await answerFromRecording(context, replies);
    },
  });
  session.environment.answers.push(...plan.answers);
  const abandon = () => void session.close();
  call.signal.addEventListener('abort', abandon);

  const { steps } = plan;
  const { times, recurrence, divergence } = await session.exclusively(() =>
    runSteps(session, plan, {
      ...terms,
      signal: call.signal,
      onStep: (index) => call.progress(steps[index]?.description ?? '', index + 1, steps.length),
    }),
  );
  const rerunRecording = await session.flush();
  const symptom = divergence ? undefined : symptomNow(plan.subject, rerunRecording, times.at(-1) ?? 0);
  const judgement = judge(plan, Boolean(recurrence ?? symptom?.persists), divergence);
  const errors = newErrors(rerunRecording, recording, plan.rebase);
  const picture =
    judgement.divergence && (await within(SCREENSHOT_LIMIT_MS, session.page.screenshot({ type: 'jpeg' })));
  const webm = await session.finishVideo();
  const {
    summary: found,
    images: crops = [],
    ...checked
  } = args.checks ? await check(session, args.checks, call) : NO_CHECKS;
  const secrets = secretsOf(plan).filter((name) => !terms.secrets[name]);
  const others = errors.length > 0 ? `, with ${plural(errors.length, 'new error')}` : '';
  return {
    summary: `${outcome(plan, judgement, symptom)} The ${terms.network} network was used${others}.${found ? ` Checks of the last page: ${found}` : ''}`,
    ...judgement,
    next: nextAfter(run, args, judgement),
    sessionId: session.id,
    network: terms.network,
    error: recurrence && {
      id: recurrence.id,
      ts: recurrence.ts,
      message: clip(problemMessage(recurrence), 300),
    },
    secrets: secrets.length > 0 ? secrets : undefined,
    caveats: plan.doubts.length > 0 ? plan.doubts : undefined,
    newErrors: errors.map((row) => ({
      id: row.id,
      ts: row.ts,
      kind: row.problem,
      message: clip(problemMessage(row), 300),
    })),
    video: webm && saveVideo(webm),
    ...checked,
    steps: steps.map(({ description, ts }, index) => ({
      action: description,
      status: index < times.length ? 'done' : index + 1 === divergence?.step ? 'stopped' : 'not run',
      ts: times[index] ?? ts,
    })),
    images: [...crops, ...(picture ? [{ mimeType: 'image/jpeg' as const, data: picture }] : [])],
  };
}

async function check(session: HeadlessSession, checks: string[], call: Call) {
  const { checkView } = await import('./check-view');
  return checksReply(await checkView(await session.view(), { checks }, call));
}

function outcome({ steps, bug }: Plan, { verdict, divergence }: Judgement, symptom?: SymptomNow): string {
  const all = steps.length === 1 ? 'the one step' : `all ${steps.length} steps`;
  const what = bug?.kind === 'request' ? 'the request did not fail' : 'the error did not happen';
  if (symptom) return `${symptom.persists ? 'Reproduced' : 'Passed'}: ${all} ran, and ${symptom.finding}.`;
  if (verdict === 'reproduced')
    return `Reproduced: ${clip(bug?.message.split('\n', 1)[0] ?? '', 200).replace(/\.$/, '')}.`;
  if (verdict === 'fixed') return `Fixed: ${all} ran, and ${what}.`;
  if (verdict === 'passed') return `Passed: ${all} ran. There was no recorded error to watch for.`;
  const where = divergence?.step
    ? ` at step ${divergence.step} of ${steps.length} (${divergence.action})`
    : '';
  return `Diverged${where}: ${divergence?.reason}.`;
}
