import { waitFor } from '@peek/analysis/effects/wait-for';
import type { Action } from '@peek/protocol/action';
import { type Outcome, offsetOf } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { isShowing } from '../locate';
import { modelImage } from '../pictures/model-image';
import { screenshot } from '../pictures/screenshot';
import { awaitTarget } from './await-target';
import { download } from './download';
import { drive } from './drive';
import { evaluate } from './evaluate';
import { navigate } from './navigate';
import type { Turn } from './turn';
import { upload } from './upload';

export async function perform(turn: Turn, action: Action): Promise<Outcome> {
  const { session, target } = turn;
  switch (action.type) {
    case 'navigate':
    case 'back':
    case 'forward':
    case 'reload':
      return navigate(session, action);
    case 'wait': {
      const view = { root: turn.frame, recording: session.recording() };
      const shows = () => isShowing(view, action).finally(() => session.assertRunning());
      return waitFor(action, {
        ...turn,
        shows,
        recording: () => session.flush(),
        since: session.lastAction.from,
      });
    }
    case 'screenshot': {
      const view = await session.view();
      const { png } = await screenshot(view, { element: target?.element });
      const { image } = await modelImage(view, png);
      return { confirmed: true, facts: { image: turn.pictures.push(image) } };
    }
    case 'drag':
      return drive(turn, action, await destinationOf(turn, action));
    case 'upload':
      return upload(turn, action);
    case 'download':
      return download(turn, action);
    case 'evaluate':
      return evaluate(turn, action);
    case 'ask_user':
      throw new PeekError(
        'unsupported_action',
        'ask_user needs a real tab: nobody watches a headless session.',
        'Ask the user in the conversation, and enter the answer with fill.',
      );
    default:
      return drive(turn, action);
  }
}

export async function destinationOf(turn: Turn, { to = '', timeoutMs }: Action) {
  if (offsetOf(to)) return undefined;
  const { frame, element } = await awaitTarget(turn, { selector: to }, timeoutMs);
  if (frame === turn.frame) return element;
  throw new PeekError(
    'unsupported_action',
    'The destination is in another frame.',
    'Give to as an offset, such as "120,0".',
  );
}
