import { type ActionResult, endsBatch } from '@peek/analysis/effects/action-result';
import { Ambience } from '@peek/analysis/effects/ambience';
import type { Action, ActionType } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import type { HeadlessSession } from '../session/session';
import { runAction } from './run-action';
import type { Batch } from './turn';

const OBSERVING: ActionType[] = ['navigate', 'back', 'forward', 'reload', 'scroll', 'wait', 'screenshot'];

export interface BatchOptions extends Pick<Batch, 'signal' | 'deadline' | 'gate'> {
  /** The name that the actions carry in the timeline. */
  agent: string;
  continueOnError?: boolean;
  onStart(done: number): void;
}

/** There are fewer results than actions if one failed, the time ran out, or the page closed. */
export async function runBatch(session: HeadlessSession, actions: Action[], options: BatchOptions) {
  requireUnlocked(session, actions);
  const { agent, continueOnError, signal, deadline, gate } = options;
  const batch: Batch = { session, signal, deadline, gate, pictures: [] };
  const results: ActionResult[] = [];
  await session.exclusively(async () => {
    const ambience = new Ambience();
    try {
      for (const action of actions) {
        signal.throwIfAborted();
        options.onStart(results.length);
        await session.recorder.actAs(agent);
        ambience.learn(session.recording(), { from: session.lastAction.to, to: Date.now() });
        const result = await runAction(batch, action, ambience);
        results.push(result);
        if (endsBatch(result, continueOnError) || session.ending || Date.now() > deadline) break;
      }
    } finally {
      // In a headed session, the person may take over.
      void session.recorder.actAs(null);
    }
  });
  return { results, pictures: batch.pictures };
}

function requireUnlocked({ actReason }: HeadlessSession, actions: Action[]): void {
  const locked = actions.find(({ type }) => !OBSERVING.includes(type));
  if (actReason || !locked) return;
  throw new PeekError(
    'observe_only',
    `This session is observe-only, so ${locked.type} is denied and nothing was done.`,
    'Call request_authorization with this sessionId and a reason, or pass actReason to open_session.',
    { status: 'denied' },
  );
}
