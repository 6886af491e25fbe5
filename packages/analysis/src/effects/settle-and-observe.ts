import { setTimeout as pause } from 'node:timers/promises';
import type { ActionType } from '@peek/protocol/action';
import type { Attempt } from './action-result';
import type { Ambience } from './ambience';
import { observe } from './observe';
import { type LivePage, settle } from './settle';

/** These are done for the sake of the page's reaction, so a silent page gets a second look. */
const EXPECTS_REACTION: ActionType[] = ['click', 'dblclick', 'press', 'drag'];
/** For work that leaves no sign while it runs, as in a worker or IndexedDB. */
const SECOND_LOOK_MS = 200;

/** These leave the page as it is, so a later `wait` looks back past them. */
export const ONLY_LOOKS: ActionType[] = ['wait', 'screenshot'];

/** Lets the page settle after an attempt, and reads what came of it. */
export async function settleAndObserve(
  page: LivePage,
  { type, ts, outcome, failure }: Attempt,
  ambience: Ambience,
  /** Whether the page did something outside its document, such as opening a dialog. */
  hadSideEffects: () => boolean,
) {
  const look = async (patient: boolean) => {
    const recording = await settle(page, ts, patient);
    return { recording, effects: observe(recording, { from: ts, to: Date.now() }, ambience) };
  };
  const first = await look(false);
  const silent = first.effects.observed.nothingHappened && !outcome.changed && !hadSideEffects();
  if (!silent || failure || !EXPECTS_REACTION.includes(type)) return first;
  await pause(SECOND_LOOK_MS);
  return look(true);
}
