import { actionSchema, MAX_ACTIONS } from '@peek/protocol/action';
import { z } from 'zod';
import { defineTool } from '../tool';

export const requestAuthorization = defineTool({
  name: 'request_authorization',
  group: 'act',
  description:
    'Before execute_action. In a tab: asks the user once for a whole batch, giving confirmToken. Unlocks an observe-only headless session.',
  input: {
    sessionId: z.string(),
    reason: z.string().trim().min(1),
    // Listed as plain objects, since execute_action already spends the bytes on their schema.
    actions: z
      .array(z.unknown().meta({ type: 'object' }).pipe(actionSchema))
      .max(MAX_ACTIONS)
      .optional()
      .describe('As for execute_action'),
  },
  annotations: { destructiveHint: false, openWorldHint: false },
  async run({ sessionId, reason, actions = [] }, call) {
    const session = call.services.headless.find(sessionId);
    if (!session)
      return (await import('../tab/authorize-tab')).authorizeTab({ sessionId, reason }, actions, call);
    session.actReason = reason;
    const types = [...new Set(actions.map(({ type }) => type))];
    const planned = types.length > 0 ? `, with the plan to ${types.join(', ')}` : '';
    return {
      summary: `Acting is unlocked for this session. The reason is in its log${planned}.`,
      authorized: true,
    };
  },
});
