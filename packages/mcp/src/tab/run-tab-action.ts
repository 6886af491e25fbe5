import { type ActionResult, type Attempt, errorOf, resultOf } from '@peek/analysis/effects/action-result';
import type { Ambience } from '@peek/analysis/effects/ambience';
import { observe } from '@peek/analysis/effects/observe';
import { ONLY_LOOKS, settleAndObserve } from '@peek/analysis/effects/settle-and-observe';
import { namePageElement, pageQueryOf } from '@peek/analysis/effects/target-query';
import { waitFor } from '@peek/analysis/effects/wait-for';
import { appendAudit } from '@peek/host/audit/append';
import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import type { AuditRecord } from '@peek/protocol/audit';
import { PeekError } from '@peek/protocol/errors';
import type { CallResult } from '@peek/protocol/extension-calls';
import type { Recording } from '@peek/store/recording';
import type { Call } from '../call';
import type { Image } from '../tool';
import type { LiveTab } from './live-tab';
import { queriesOf } from './queries-of';
import { wordLookup } from './word-lookup';

/** What the actions of one call share. */
export interface TabTurn {
  id: string;
  tab: LiveTab;
  call: Call;
  /** Aborts with the reason why the batch cannot go on, such as the user's Stop. */
  signal: AbortSignal;
  ambience: Ambience;
  lastAction: { from: number; to: number };
  pictures: Image[];
}

/** Has the extension decide and perform one action, lets the page settle, and says what came of it. */
export async function runTabAction(turn: TabTurn, action: Action, index: number): Promise<ActionResult> {
  const { tab, signal, ambience } = turn;
  const { recording } = tab;
  const attempt: Attempt = { type: action.type, ts: Date.now(), outcome: {} };
  await perform(turn, action, index, attempt).catch((error: unknown) => {
    attempt.failure = reasonOf(turn, error);
  });
  if (signal.aborted || attempt.failure?.details.status === 'denied')
    return resultOf(attempt, observe(recording, { from: attempt.ts, to: Date.now() }, ambience), recording);

  let after: CallResult<'quiet'> = { sideEffects: {} };
  const page = {
    recording: async () => (after.blocked ? recording : flushed(turn)),
    async quiet(patient: boolean) {
      // What was done is still told, from the recording, when the turn ends meanwhile.
      after = await tab.ask('quiet', { turn: turn.id, patient }, signal).catch(() => after);
    },
  };
  const hadSideEffects = (): boolean => Boolean(after.movedTo) || Object.keys(after.sideEffects).length > 0;
  const { effects } = await settleAndObserve(page, attempt, ambience, hadSideEffects);
  const { sideEffects, movedTo } = after;
  attempt.outcome.changed ||= hadSideEffects();
  attempt.outcome.facts = { ...sideEffects, nextSessionId: movedTo?.sessionId, ...attempt.outcome.facts };
  if (movedTo) Object.assign(effects.observed, { navigated: true, url: movedTo.url });
  if (!ONLY_LOOKS.includes(action.type))
    Object.assign(turn.lastAction, {
      from: attempt.ts,
      to: effects.observed.navigated ? attempt.ts : Date.now(),
    });
  return resultOf(attempt, effects, recording);
}

/** Fills in `attempt` as far as it gets. */
async function perform(turn: TabTurn, action: Action, index: number, attempt: Attempt): Promise<void> {
  const { tab, signal } = turn;
  const { recording } = tab;
  const asked = { turn: turn.id, index, ...queriesOf(action, recording) };
  const { ts, target, outcome, failure, picture, record } = await tab.ask('act', asked, signal);
  // A page that has just loaded has no number for its refs until it is stored.
  if (!recording.loadNumbers().has(target?.load ?? '')) await flushed(turn);
  Object.assign(attempt, { ts, outcome, target: target && namePageElement(target, recording) });
  if (failure) throw wordLookup(errorOf(failure, recording), recording);
  if (picture)
    outcome.facts = {
      image: turn.pictures.push({ ...picture, data: Buffer.from(picture.data, 'base64') }),
    };
  if (record) attempt.outcome = await wait(turn, action, record);
}

async function wait(turn: TabTurn, action: Action, record: AuditRecord): Promise<Outcome> {
  const { tab, signal } = turn;
  let outcome = 'done';
  try {
    return await waitFor(action, {
      shows: async (target) =>
        (await tab.ask('shows', { turn: turn.id, target: pageQueryOf(target, tab.recording) }, signal)).shown,
      recording: () => flushed(turn),
      since: turn.lastAction.from,
      deadline: tab.asker.deadline,
      signal,
    });
  } catch (error) {
    outcome = reasonOf(turn, error).code;
    throw error;
  } finally {
    appendAudit({ ...record, event: 'result', outcome });
  }
}

async function flushed({ call, tab: { recording } }: TabTurn): Promise<Recording> {
  await call.flush(recording.info);
  return recording;
}

function reasonOf({ signal }: TabTurn, error: unknown): PeekError {
  const reason: unknown = signal.aborted ? signal.reason : error;
  if (reason instanceof PeekError) return reason;
  throw reason;
}
