import type { Action, PageElement } from '@peek/protocol/action';
import { destructiveTerm } from '@peek/protocol/destructive';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { readPolicy } from '@peek/store/read-policy';
import type { Frame } from 'playwright-core';
import { framesOf } from '../locate';
import { actBundle } from './act-bundle';
import { destinationOf } from './perform';
import type { Turn } from './turn';

const MAX_ASKS = 3;

export interface Sighted {
  action: Action;
  pageUrl: string;
  /** Of the frame that holds the target. */
  frameUrl: string;
  element?: PageElement;
  /** What is written on all that the action would press. */
  texts: string[];
}

/** Decides an action, and throws if it is denied. The result logs its outcome. */
export type ActionGate = (sighted: Sighted) => Promise<(outcome: string) => void>;

/** Performs an action once the session's gate, if it has one, has allowed it on the target as that now is. */
export async function passGate<Result>(
  turn: Turn,
  action: Action,
  perform: () => Promise<Result>,
): Promise<Result> {
  const { gate } = turn;
  if (!gate) return perform();
  let sighted = await sight(turn, action);
  for (let asks = 1; ; asks++) {
    const log = await gate(sighted);
    let outcome = 'target_changed';
    try {
      const approved = JSON.stringify(sighted);
      sighted = await sight(turn, action);
      if (JSON.stringify(sighted) === approved) {
        outcome = 'done';
        turn.clearPress = pressClearer(turn, gate, sighted);
        return await perform();
      }
    } catch (error) {
      outcome = error instanceof PeekError ? error.code : 'action_failed';
      throw error;
    } finally {
      log(outcome);
    }
    if (asks === MAX_ASKS)
      throw new PeekError(
        'target_unstable',
        'The target changed each time after it was allowed.',
        'Wait until the page is at rest.',
        { status: 'denied' },
      );
  }
}

/** An action can press more than its target. A press that is destructive in a new way goes to the gate too. */
function pressClearer(turn: Turn, gate: ActionGate, allowed: Sighted): Turn['clearPress'] {
  const extraTerms = readPolicy().policy?.destructiveTerms;
  const approved = new Set([undefined, destructiveTerm(allowed.texts, extraTerms)]);
  return async (input) => {
    const frame = 'key' in input ? await focusedFrame(turn.session.page.mainFrame()) : turn.frame;
    const seen = await (await actBundle(frame)).evaluate((api, aimed) => api.sightPress(aimed), input);
    const term = destructiveTerm(seen.texts, extraTerms);
    if (approved.has(term) && webOrigin(frame.url()) === webOrigin(allowed.frameUrl)) return;
    (await gate({ ...allowed, ...seen, frameUrl: frame.url() }))('allowed to press');
    approved.add(term);
  };
}

async function sight(turn: Turn, action: Action): Promise<Sighted> {
  const { target, session } = turn;
  const frame = !target && /^(press|type)$/.test(action.type) ? await focusedFrame(turn.frame) : turn.frame;
  const destination = action.type === 'drag' ? await destinationOf(turn, action) : undefined;
  const seen = await (await actBundle(frame)).evaluate((api, asked) => api.sightAction(...asked), [
    action,
    target?.element,
    destination,
  ] as const);
  return { action, pageUrl: session.page.url(), frameUrl: frame.url(), ...seen };
}

async function focusedFrame(frame: Frame): Promise<Frame> {
  for (const child of framesOf({ root: frame }).filter((each) => each.parentFrame() === frame)) {
    const holder = await child.frameElement();
    if (await (await actBundle(frame)).evaluate((api, element) => api.focusedElement() === element, holder))
      return focusedFrame(child);
  }
  return frame;
}
