import { type ActionResult, type Attempt, resultOf } from '@peek/analysis/effects/action-result';
import type { Ambience } from '@peek/analysis/effects/ambience';
import { observe } from '@peek/analysis/effects/observe';
import { ONLY_LOOKS, settleAndObserve } from '@peek/analysis/effects/settle-and-observe';
import { type Action, hasTarget } from '@peek/protocol/action';
import { messageOf, PeekError } from '@peek/protocol/errors';
import type { Recording } from '@peek/store/recording';
import { PageWatch } from '../session/page-watch';
import { within } from '../within';
import { awaitTarget } from './await-target';
import { passGate } from './pass-gate';
import { perform } from './perform';
import type { Batch, Turn } from './turn';

/** Performs one action, lets the page settle, and says what came of it. */
export async function runAction(batch: Batch, action: Action, ambience: Ambience): Promise<ActionResult> {
  const { session } = batch;
  const { type } = action;
  const turn: Turn = { ...batch, target: undefined, frame: session.page.mainFrame(), from: Date.now() };
  const attempt: Attempt = { type, ts: turn.from, outcome: {} };
  const watch = new PageWatch(session.page, () => session.flush());
  const seen = (recording: Recording) => observe(recording, { from: turn.from, to: Date.now() }, ambience);
  try {
    attempt.failure = await failureOf(batch, async () => {
      attempt.outcome = await aimAndPerform(turn, action, watch);
    });
    attempt.target = turn.target?.name;
    attempt.ts = turn.from;
    if (session.ending === 'closed') return closedItself(attempt);
    // A page that let the time run out would not answer now either.
    if (attempt.failure?.code === 'timeout')
      return resultOf(attempt, seen(session.recording()), session.recording());

    const { recording, effects } = await settleAndObserve(watch, attempt, ambience, () =>
      session.sideEffects.any(),
    );
    attempt.outcome.changed ||= session.sideEffects.any();
    attempt.outcome.facts = { ...(await session.sideEffects.take()), ...attempt.outcome.facts };
    if (!ONLY_LOOKS.includes(type))
      session.lastAction = { from: turn.from, to: effects.observed.navigated ? turn.from : Date.now() };
    return resultOf(attempt, effects, recording);
  } catch (error) {
    if (session.ending === 'closed') return closedItself(attempt);
    throw error;
  } finally {
    watch.stop();
  }
}

async function aimAndPerform(turn: Turn, action: Action, watch: PageWatch) {
  for (let tries = 1; ; tries++) {
    if (hasTarget(action) && action.type !== 'wait')
      turn.target = await awaitTarget(turn, action, action.timeoutMs);
    turn.frame = turn.target?.frame ?? turn.frame;
    await watch.start(turn.frame);
    let from = turn.from;
    try {
      return await passGate(turn, action, () => {
        from = Date.now();
        turn.from = from;
        return perform(turn, action);
      });
    } catch (error) {
      // A framework drew the target anew before anything was pressed, so its successor is meant.
      const redrawn = error instanceof PeekError && error.code === 'detached' && turn.from === from;
      if (!redrawn || tries === 3) throw error;
    }
  }
}

async function failureOf(
  { deadline, signal, session }: Batch,
  work: () => Promise<void>,
): Promise<PeekError | undefined> {
  const ended = await within(
    deadline - Date.now() + 1_000,
    work().then(
      () => ({ error: undefined }),
      (error: unknown) => ({ error }),
    ),
  );
  await session.inquest;
  signal.throwIfAborted();
  if (!ended)
    return new PeekError(
      'timeout',
      'The page did not answer before the call had to end.',
      'If a script of the page is stuck, open a new session.',
    );
  const { error } = ended;
  if (error === undefined || session.ending === 'closed') return undefined;
  if (error instanceof PeekError) return error;
  return new PeekError(
    'action_failed',
    messageOf(error).replace(/^\w+\.\w+: |\n.*/gs, ''),
    'Look at the page with get_dom_snapshot, and try again.',
  );
}

/** As the last button of a login popup does. Its recording went with it. */
function closedItself({ type, ts, target }: Attempt): ActionResult {
  const observed = {
    url: undefined,
    navigated: undefined,
    requests: [],
    errors: [],
    domChanges: [],
    toasts: [],
    more: undefined,
    nothingHappened: false,
  };
  return {
    type,
    status: 'done',
    ts,
    target,
    confidence: 'medium',
    doubt: 'The page closed, which ended this session.',
    observed,
  };
}
