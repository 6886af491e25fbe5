import { problemMessage } from '@peek/analysis/describe-rows';
import type { HeadlessSession } from '@peek/headless/session/session';
import { within } from '@peek/headless/within';
import { clip, plural } from '@peek/protocol/text';
import { findProblems } from '@peek/repro/run/find-problems';
import type { Call } from '../call';
import { checksReply } from '../check-result';
import type { RunArgs } from '../run-args';
import { saveVideo } from '../save-video';
import { nextAfter } from './next-after';
import { networkPhrase, outcomeFields, verdictSentence, writesSentence } from './outcome-reply';
import { planRun } from './plan-run';
import { runHeadless } from './run-headless';

const SCREENSHOT_LIMIT_MS = 10_000;
const NO_CHECKS: Partial<ReturnType<typeof checksReply>> = {};

export interface RerunArgs extends RunArgs {
  checks?: string[];
  video?: boolean;
}

/** Repeats a recording's steps in a headless session, which stays open for the reading tools. */
export async function rerun(args: RerunArgs, call: Call) {
  const run = await planRun(args, call);
  const { recording } = run;
  // A bad name fails before any step has had its effect.
  if (args.checks) await (await import('@peek/checks/select-checks')).selectChecks(args.checks);
  const { outcome, session } = await runHeadless(run, args, call);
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
