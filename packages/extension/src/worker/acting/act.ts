import type { Action } from '@peek/protocol/action';
import { auditDraft } from '@peek/protocol/audit-draft';
import { PeekError } from '@peek/protocol/errors';
import type { CallParams, CallResult } from '@peek/protocol/extension-calls';
import { problemOf } from '@peek/protocol/host-messages';
import type { Queries } from '@peek/protocol/tab-calls';
import { codeOf } from '../consent/audit';
import { concealReply } from '../typed/conceal-reply';
import type { Worker } from '../worker';
import { type Aim, aim } from './aim';
import { unlessAborted } from './pause';
import { type Performed, perform } from './perform';
import type { Turn } from './turn';

const MAX_TRIES = 3;

/** Finds an action's target, has it decided and logged, and only then performs it. */
export async function act(
  worker: Worker,
  { turn: id, index, ...queries }: CallParams<'act'>,
  signal: AbortSignal,
): Promise<CallResult<'act'>> {
  const turn = await worker.turns.held(id, signal);
  const action = turn.actions[index];
  if (!action || index < turn.nextIndex) throw new Error('An action of a batch was asked for twice.');
  turn.nextIndex = index + 1;
  for (let tries = 1; ; tries++) {
    const result = await attempt(worker, turn, action, index, queries);
    // A framework drew the target anew before anything was pressed, so its successor is meant. It is judged afresh.
    if (result.failure?.code !== 'detached' || turn.pressed || tries === MAX_TRIES)
      return concealReply(result, worker.journal.typed.at(turn.petition.place));
  }
}

async function attempt(
  worker: Worker,
  turn: Turn,
  action: Action,
  index: number,
  queries: Queries,
): Promise<CallResult<'act'>> {
  const { consent, agentSpans } = worker;
  const { petition, signal } = turn;
  const { tabId, origin } = petition.place;
  const draft = auditDraft('action', petition, origin, [action]);
  let aimed: Aim | undefined;
  const look = async (): Promise<Aim> => {
    aimed = await unlessAborted(signal, aim(worker, petition, action, queries, { wait: true }));
    Object.assign(
      draft,
      auditDraft('action', petition, aimed.request.frameOrigin, [action], [aimed.element]),
    );
    return aimed;
  };
  const resultOf = (performed: Partial<Performed>, error?: unknown) => ({
    ts: turn.from,
    target: aimed?.key ? aimed.element : undefined,
    outcome: {},
    ...performed,
    failure: error === undefined ? undefined : { details: {}, ...problemOf(error) },
  });

  agentSpans.end(tabId);
  turn.begin();
  try {
    const { record, ...permit } = await consent.audit.decision(tabId, draft, async () => {
      await consent.admit(petition.place, action.type);
      if (turn.tab.blocked.signal.aborted) throw dialogOpen();
      // What the page did while the user was deciding is no effect of the action.
      return consent.permit(petition, look, turn.approvals[index]).finally(() => turn.begin());
    });
    if (action.type === 'wait') return { ...resultOf({}), record };
    const log = (outcome: string, denied = false) =>
      consent.audit
        .write(tabId, { ...record, event: 'result', outcome, ...(denied && { decision: 'denied' }) })
        // What was done stays done, and the agent must hear of it. The next action finds the log unwritable.
        .catch(console.warn);
    try {
      const performed = await unlessAborted(signal, perform(worker, turn, action, permit));
      await log('done');
      return resultOf(performed);
    } catch (error) {
      await log(codeOf(error), problemOf(error).details?.status === 'denied');
      throw error;
    }
  } catch (error) {
    return resultOf({}, error);
  }
}

function dialogOpen(): PeekError {
  return new PeekError(
    'dialog_open',
    "One of the page's dialogs is open.",
    'Only the user can answer it. Ask them to, then go on.',
  );
}
