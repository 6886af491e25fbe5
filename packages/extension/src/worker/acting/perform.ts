import type { Action } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import type { Picture } from '@peek/protocol/tab-calls';
import type { Sighting } from '../../hands/sight';
import type { Permit } from '../consent/consent';
import { denial } from '../consent/denials';
import type { Worker } from '../worker';
import type { Aim } from './aim';
import { callHands } from './call-page';
import { drive } from './drive';
import { type Frame, framesOf, topFrame } from './frames';
import { locateFocus } from './locate';
import { navigate } from './navigate';
import { unlessAborted } from './pause';
import { screenshot } from './screenshot';
import { stepOf } from './step-of';
import { refused } from './tab-debugger';
import type { Turn } from './turn';

export interface Performed {
  outcome: Outcome;
  picture?: Picture;
}

/** Performs an action that the gate has allowed. */
export async function perform(
  worker: Worker,
  turn: Turn,
  action: Action,
  permit: Permit<Aim>,
): Promise<Performed> {
  const { petition, tab } = turn;
  const { subject } = permit;
  const frame = subject.frame ?? (await topFrame(petition.place));
  if (action.type !== 'ask_user') await tab.attach();
  await turn.watch.start(frame);
  turn.signal.throwIfAborted();
  turn.from = Date.now();
  if (action.type === 'ask_user') {
    await worker.consent.prompt(petition, { kind: 'task', steps: [subject.step] }, [subject]);
    return { outcome: { confirmed: true, facts: { note: 'The user says that it is done.' } } };
  }
  worker.agentSpans.begin(petition.place.tabId, petition.client);
  const { signal: blocked } = tab.blocked;
  try {
    return await unlessAborted(blocked, byType(worker, turn, action, permit, frame));
  } catch (error) {
    if (blocked.aborted)
      return {
        outcome: { changed: true, doubt: 'The page opened a dialog, which only the user can answer.' },
      };
    if (error instanceof PeekError || turn.signal.aborted) throw error;
    // As the last button of a login popup does.
    const closed = await chrome.tabs.get(petition.place.tabId).then(
      () => false,
      () => true,
    );
    if (closed && turn.pressed)
      return { outcome: { changed: true, doubt: 'The tab closed, which ended this session.' } };
    throw refused(error);
  }
}

async function byType(
  worker: Worker,
  turn: Turn,
  action: Action,
  permit: Permit<Aim>,
  frame: Frame,
): Promise<Performed> {
  const { key, destination, request } = permit.subject;
  switch (action.type) {
    case 'navigate':
    case 'back':
    case 'forward':
    case 'reload':
      return { outcome: await navigate(worker.consent, turn, action, request.url) };
    case 'screenshot':
      return { outcome: { confirmed: true }, picture: await screenshot(turn.tab, frame, key) };
    default: {
      const focusedFrame = async (): Promise<Frame> => {
        if (!frame.parent) return frame;
        const top = await topFrame(turn.petition.place);
        return (await locateFocus(await framesOf(worker.settings, top), top)).frame;
      };
      const clear = pressClearer(worker, turn, action, permit, frame);
      return { outcome: await drive({ turn, frame, key, destination, clear, focusedFrame }, action) };
    }
  }
}

/**
 * An action can press more than its target: an option, a form's button, what lies in the middle of a card.
 * Each press goes through the gate again, and one that is destructive in a new way asks.
 */
function pressClearer(
  { consent }: Worker,
  { petition }: Turn,
  action: Action,
  permit: Permit<Aim>,
  frame: Frame,
) {
  let approved = permit.approval?.terms;
  return async (sight: () => Promise<Sighting>): Promise<void> => {
    const requestOf = ({ texts }: Sighting) => ({ ...permit.subject.request, texts });
    if (consent.judge(requestOf(await sight()), permit.policy, approved).kind === 'allow') return;
    const look = async () => {
      const sighting = await sight();
      // The user's own clicks must not be swallowed while they decide.
      await callHands(frame, 'release');
      const print = JSON.stringify([sighting.key, sighting.texts]);
      return {
        request: requestOf(sighting),
        step: stepOf(action, sighting),
        print,
        shown: { frame, keys: [sighting.key] },
      };
    };
    const { approval } = await consent.permit(petition, look);
    approved = [...(approved ?? []), ...(approval?.terms ?? [])];
    if (consent.judge(requestOf(await sight()), permit.policy, approved).kind !== 'allow')
      throw denial('target_unstable');
  };
}
