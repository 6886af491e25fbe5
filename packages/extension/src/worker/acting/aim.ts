import type { Action, PageElement, PageQuery } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import type { Queries } from '@peek/protocol/tab-calls';
import type { Petition } from '../consent/consent';
import type { Subject } from '../consent/subject';
import type { Place } from '../tab-session';
import type { Worker } from '../worker';
import { callHands, isPageGone } from './call-page';
import { type Frame, framesOf, originsIn, topFrame } from './frames';
import { type Located, locate, locateFocus } from './locate';
import { pause } from './pause';
import { stepOf, urlOf } from './step-of';

/** The action before has settled, so a target that is missing now will seldom come. */
const PATIENCE_MS = 1_500;
const POLL_MS = 50;

/** An action with its elements found. What the gate judges is what the action then gets. */
export interface Aim extends Subject {
  frame?: Frame;
  /** Absent where keys go to whatever has the focus. */
  key?: number;
  destination?: number;
  element?: PageElement;
}

interface Aiming {
  /** When looking ahead: the action before, whose target will have the focus by then. */
  focus?: Aim;
  wait: boolean;
}

export async function aim(
  { settings }: Worker,
  { place, signal, deadline }: Petition,
  action: Action,
  queries: Queries,
  { focus, wait }: Aiming,
): Promise<Aim> {
  const end = Math.min(deadline, Date.now() + (wait ? (action.timeoutMs ?? PATIENCE_MS) : 0));
  const find = async (query: PageQuery): Promise<Located> => {
    for (; ; await pause(POLL_MS, signal)) {
      try {
        return await locate(await framesOf(settings, await topFrame(place)), query);
      } catch (error) {
        const mayCome = isPageGone(error) || (error instanceof PeekError && error.code === 'no_match');
        if (!mayCome || Date.now() >= end) throw error;
      }
    }
  };
  const findFocus = async (top: Frame): Promise<Located> =>
    focus?.frame && focus.key
      ? { frame: focus.frame, key: focus.key }
      : locateFocus(await framesOf(settings, top), top);

  const top = await topFrame(place);
  const { type } = action;
  const named = queries.target && type !== 'wait' ? await find(queries.target) : undefined;
  const target = named ?? (type === 'press' || type === 'type' ? await findFocus(top) : undefined);
  const url = urlOf(action, top.url);
  const pictured = type === 'screenshot' ? await originsIn(place) : undefined;
  const request = { type, ...place, frameOrigin: place.origin, texts: [], url, pictured };
  if (!target)
    return { request, step: stepOf(action, { url }), print: JSON.stringify([url, pictured]), frame: top };

  const { frame, key } = target;
  const destination = queries.destination && (await find(queries.destination));
  if (destination && destination.frame.documentId !== frame.documentId)
    throw new PeekError(
      'unsupported_action',
      'The destination is in another frame.',
      'Give to as an offset, such as "120,0".',
    );
  const sighting = await callHands(frame, 'sight', action, key, destination?.key);
  const [destinationElement] = destination ? await callHands(frame, 'describe', [destination.key]) : [];
  const { element, texts, leadsTo } = sighting;
  const identity = named ? [frame.documentId, key, destination?.key, element.name, leadsTo] : [frame.origin];
  return {
    request: { ...request, frameOrigin: frame.origin, texts },
    step: stepOf(action, { ...sighting, destination: destinationElement }),
    print: JSON.stringify([identity, texts, pictured]),
    shown: { frame, keys: destination ? [key, destination.key] : [key] },
    frame,
    key: named?.key,
    destination: destination?.key,
    element,
  };
}

/** For an action whose target is not on the page yet. */
export function unseenAim(place: Place, action: Action): Aim {
  return {
    request: { type: action.type, ...place, frameOrigin: place.origin, texts: [] },
    step: { ...stepOf(action, {}), unseen: true },
    print: '',
  };
}
