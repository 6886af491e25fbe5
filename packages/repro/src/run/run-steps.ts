import type { HeadlessSession, SessionOptions } from '@peek/headless/session/session';
import type { Page } from 'playwright-core';
import { dateOf } from '../plan/plan';
import { answerDialogs } from '../runtime/answer-dialogs';
import { answerFromRecording } from '../runtime/answer-from-recording';
import { replayStreams } from '../runtime/replay-streams';
import { resetData } from '../runtime/reset-data';
import { restoreState } from '../runtime/restore-state';
import { setDate } from '../runtime/set-date';
import { awaitArrival, performStep } from '../steps/perform-step';
import { REQUEST_TIMEOUT_MS, reveal, STEP_TIMEOUT_MS } from '../steps/step';
import { SEALED_CONTEXT } from './choose-network';
import { guardFor, Monitor } from './monitor';
import type { Job, Report } from './report';
import { useLoan } from './use-loan';

/** What a trace adds to a run. */
export interface Instrument {
  install(page: Page): Promise<void>;
  beforeStep(index: number): Promise<void>;
  /** The text of each file that it changed, as the server sent it. */
  readonly originals: Map<string, string>;
}

export interface RunOptions {
  instrument?: Instrument;
  /** The login, and whatever else the session is opened with. */
  session: SessionOptions;
  open(options: SessionOptions): Promise<HeadlessSession>;
  signal: AbortSignal;
  onStep(index: number): void;
}

/** Does what the generated test does, in a new headless session, which is left open. */
export async function runSteps(
  job: Job,
  options: RunOptions,
): Promise<{ report: Report; session: HeadlessSession }> {
  const { plan, replies } = job;
  const guard = guardFor(job);
  const session = await options.open({
    ...options.session,
    viewport: plan.viewport,
    colorScheme: plan.colorScheme,
    ...plan.start.emulation,
    ...plan.start.media,
    dialogs: 'accept',
    ...(replies && SEALED_CONTEXT),
    async prepare(context) {
      await options.session.prepare?.(context);
      await guard.install(context);
      if (replies) await answerFromRecording(context, replies);
    },
  });
  options.signal.addEventListener('abort', () => void session.close());
  answerDialogs(
    session.context,
    plan.answers.map((answer) => reveal(answer, job.terms.secrets) ?? ''),
  );
  await options.instrument?.install(session.page);
  const monitor = new Monitor(session.page, () => session.view(), guard, job, options.instrument?.originals);
  const report = await session.exclusively(async () => {
    const error = await perform(session, monitor, job, options).catch((failure: unknown) => failure);
    options.signal.throwIfAborted();
    session.assertRunning();
    return monitor.report(error);
  });
  // From here the session's own settings answer dialogs. A timer may still send a deletion, so the guard stays.
  await session.context.removeAllListeners('dialog', { behavior: 'ignoreErrors' });
  guard.liftWhen(() => session.actReason !== undefined);
  return { report, session };
}

async function perform(
  { page, context }: HeadlessSession,
  monitor: Monitor,
  { plan, terms, replies, streams, loan }: Job,
  options: RunOptions,
): Promise<void> {
  if (loan) await useLoan(page, loan);
  context.setDefaultTimeout(STEP_TIMEOUT_MS);
  page.setDefaultNavigationTimeout(REQUEST_TIMEOUT_MS);
  const sendMessages = streams && (await replayStreams(page, streams));
  const date = dateOf(plan, { loggedIn: !!terms.loggedIn, mocked: !!replies });
  if (date) await setDate(context, date);
  if (plan.start.state) await restoreState(page, plan.watch.origin, plan.start.state);
  if (terms.reset)
    monitor.sentReset(await resetData(page, terms.reset.method, plan.watch.origin + terms.reset.path));
  for (const [index, step] of plan.steps.entries()) {
    options.signal.throwIfAborted();
    options.onStep(index);
    for (const inserted of step.before ?? []) {
      monitor.beforeInserted(index);
      await performStep(page, inserted, terms.secrets);
      await monitor.watch.settle(inserted.settleMs ?? 0);
    }
    await monitor.beforeStep(index);
    await options.instrument?.beforeStep(index);
    await performStep(page, step, terms.secrets);
    await monitor.afterAction();
    await sendMessages?.(index + 1);
    if (step.settleMs !== undefined) await monitor.watch.settle(step.settleMs, step.pending);
    await awaitArrival(page, step, monitor.patienceMs);
  }
  await monitor.watch.settle(plan.watchMs);
  monitor.afterSteps();
}
