import { randomUUID } from 'node:crypto';
import { type ActionResult, endsBatch } from '@peek/analysis/effects/action-result';
import { Ambience } from '@peek/analysis/effects/ambience';
import type { Action } from '@peek/protocol/action';
import type { Call } from '../call';
import type { Image } from '../tool';
import { liveTab } from './live-tab';
import { runTabAction, type TabTurn } from './run-tab-action';

export interface TabBatch {
  sessionId: string;
  reason?: string;
  actions: Action[];
  confirmToken?: string;
  continueOnError?: boolean;
}

/** Runs actions in the user's tab. There are fewer results than actions if one was denied or failed. */
export async function runTabBatch(
  { actions, confirmToken, continueOnError, ...named }: TabBatch,
  call: Call,
) {
  const tab = await liveTab(named, { event: 'action', actions }, call);
  const { asker, recording } = tab;
  const over = new AbortController();
  const signal = AbortSignal.any([call.signal, over.signal]);
  const { lastTabActions } = call.services;
  const lastAction = lastTabActions.get(asker.sessionId) ?? { from: Date.now(), to: 0 };
  lastTabActions.set(asker.sessionId, lastAction);
  const pictures: Image[] = [];
  const turn: TabTurn = {
    id: randomUUID(),
    tab,
    call,
    signal,
    lastAction,
    pictures,
    ambience: new Ambience(),
  };
  // This call stays open for the whole batch. Its failure is how Stop gets here, and hanging up frees the tab.
  tab
    .ask('take-turn', { ...asker, turn: turn.id, actions, confirmToken }, signal)
    .catch((why: unknown) => over.abort(why));

  const results: ActionResult[] = [];
  try {
    for (const [index, action] of actions.entries()) {
      call.progress('Acting. If a prompt is open, it awaits the user', index, actions.length);
      const idleFrom = Math.max(lastAction.to, recording.last('action')?.ts ?? 0);
      turn.ambience.learn(recording, { from: idleFrom, to: Date.now() });
      const result = await runTabAction(turn, action, index);
      results.push(result);
      if (endsBatch(result, continueOnError) || Date.now() > asker.deadline) break;
    }
  } finally {
    over.abort();
  }
  call.covers(recording, { from: results[0]?.ts });
  return { results, pictures };
}
