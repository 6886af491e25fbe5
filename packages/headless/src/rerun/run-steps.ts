import { occurrencesOf } from '@peek/analysis/steps/bug';
import { REQUEST_TIMEOUT_MS, STEP_TIMEOUT_MS } from '@peek/analysis/steps/network-rules';
import { type Divergence, obstaclesOf, type RunTerms } from '@peek/analysis/steps/obstacles';
import type { Plan } from '@peek/analysis/steps/plan';
import type { Row } from '@peek/protocol/rows';
import type { HeadlessSession } from '../session/session';
import { asksForLogin, diagnose, explainOutage, LOGIN_WALL } from './diagnose';
import { awaitArrival, performStep } from './perform-step';
import { Traffic } from './traffic';

export interface Run {
  /** When each step that ran began. */
  times: number[];
  /** The bug, as the rerun's own session recorded it. */
  recurrence?: Row<'console' | 'request'>;
  divergence?: Divergence;
}

export interface RunOptions extends RunTerms {
  signal: AbortSignal;
  onStep(index: number): void;
}

/** Performs a plan in a fresh session, and watches for its bug. */
export async function runSteps(session: HeadlessSession, plan: Plan, options: RunOptions): Promise<Run> {
  const { page } = session;
  const { bug, steps, watchFromStep } = plan;
  const [obstacle] = obstaclesOf(plan, options);
  const traffic = new Traffic(page, plan.backend);
  const times: number[] = [];
  let watchedFrom: number | undefined;
  page.setDefaultTimeout(STEP_TIMEOUT_MS);
  page.setDefaultNavigationTimeout(REQUEST_TIMEOUT_MS);

  const recurrence = async () =>
    bug && watchedFrom ? occurrencesOf(bug, await session.flush(), watchedFrom)[0] : undefined;
  const outage = () => traffic.outages.map((met) => explainOutage(met, options.network))[0];
  const end = async (divergence?: Divergence): Promise<Run> => ({
    times,
    divergence,
    recurrence: await recurrence(),
  });

  for (const [index, step] of steps.entries()) {
    options.signal.throwIfAborted();
    if (index + 1 === obstacle?.step) return end(obstacle);
    options.onStep(index);
    const startedAt = Date.now();
    if (index === watchFromStep) watchedFrom = startedAt;
    let acted = false;
    try {
      await performStep(page, step, options.secrets);
      acted = true;
      if (step.settleMs !== undefined)
        await traffic.settle(step.settleMs, async () => options.signal.aborted);
      await awaitArrival(page, step);
      if (index === steps.length - 1)
        await traffic.settle(plan.watchMs, async () => options.signal.aborted || !!(await recurrence()));
    } catch (error) {
      session.assertRunning();
      const cause = await diagnose(page, step, { error, acted, outage: outage(), busy: traffic.busy });
      return end({ step: index + 1, ...cause });
    }
    times.push(startedAt);
  }
  options.signal.throwIfAborted();
  const hidden =
    plan.endsWithoutLogin && (await asksForLogin(page))
      ? LOGIN_WALL
      : (outage() ?? (await lacksFinalText(session, plan)));
  return end(hidden && { step: steps.length, ...hidden });
}

async function lacksFinalText(
  { page }: HeadlessSession,
  { finalText }: Plan,
): Promise<Divergence | undefined> {
  if (finalText === undefined) return undefined;
  return page
    .getByText(finalText)
    .first()
    .waitFor({ state: 'attached' })
    .then(
      () => undefined,
      () => ({
        reason: `the page does not show ${JSON.stringify(finalText)}, as it did in the recording`,
        remedy: 'Compare get_dom_snapshot of the two sessions.',
      }),
    );
}
