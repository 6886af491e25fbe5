import type { Action } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import type { Call } from '../call';
import type { Reply } from '../tool';
import { liveTab } from './live-tab';
import { queriesOf } from './queries-of';

export async function authorizeTab(
  named: { sessionId: string; reason: string },
  actions: Action[],
  call: Call,
): Promise<Reply> {
  const { ask, asker, recording } = await liveTab(named, { event: 'authorization', actions }, call);
  if (actions.length === 0)
    throw new PeekError(
      'invalid_arguments',
      'In a tab, the user approves particular actions.',
      'Give them in actions, exactly as execute_action will get them.',
    );
  call.progress("Waiting for the user's answer in peek's side panel");
  const queries = actions.map((action) => queriesOf(action, recording));
  const { asked, ...token } = await ask('authorize', { ...asker, actions, queries });
  const granted = `${asked ? 'The user approved' : "The site's settings allow"} ${plural(actions.length, 'action')}.`;
  return {
    summary: `${granted} Pass confirmToken to execute_action with the same actions. It works once.`,
    authorized: true,
    ...token,
  };
}
