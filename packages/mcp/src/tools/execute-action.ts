import { actionSchema, MAX_ACTIONS } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';
import { defineTool } from '../tool';

/** Leaves time to settle and to reply before the call's own limit. */
const RESERVE_MS = 10_000;

export const executeAction = defineTool({
  name: 'execute_action',
  group: 'act',
  description:
    'Click, type or navigate in a session, in order. Target by selector, role with name, or text. Each result says what followed (requests, errors, DOM changes, toasts, or nothing), so no snapshot or wait is needed.',
  input: {
    sessionId: z.string(),
    reason: z.string().optional(),
    actions: z.array(actionSchema).min(1).max(MAX_ACTIONS).optional(),
    flow: z.string().optional().describe('A saved flow, run before actions'),
    confirmToken: z.string().optional(),
    continueOnError: z.boolean().optional(),
    checks: z.array(z.string()).optional().describe('As in run_checks, run afterwards'),
  },
  annotations: {},
  async run(args, call) {
    const { sessionId, continueOnError, checks } = args;
    const actions = (await import('../projects/actions-of')).actionsOf(args, call);
    const session = call.services.headless.find(sessionId);
    const deadline = call.deadline - RESERVE_MS;
    // A misspelt check is refused before anything is done.
    if (checks) await (await import('@peek/checks/select-checks')).selectChecks(checks);
    if (!session) return (await import('../tab/execute-in-tab')).executeInTab({ ...args, actions }, call);
    if (args.confirmToken)
      throw new PeekError(
        'invalid_token',
        'A confirmToken is for a tab, and this session is headless.',
        'Leave it out.',
        { status: 'denied' },
      );
    const { runBatch } = await import('@peek/headless/actions/run-batch');
    const { actionReply } = await import('../action-reply');
    const { results, pictures: images } = await runBatch(session, actions, {
      agent: call.client,
      gate: call.services.logins.loanOf(session)?.gate(session, args.reason, call),
      continueOnError,
      deadline,
      signal: call.signal,
      onStart: (done) => call.progress('Acting', done, actions.length),
    });
    if (session.running) call.covers(session.recording(), { from: results[0]?.ts });
    if (!checks || !session.running) return actionReply(results, actions.length, { images });
    const { checkView } = await import('../check-view');
    const { checksReply } = await import('../check-result');
    // Findings number their crops from one, which a screenshot before them would upset.
    const crops = images.length > 0 ? { crops: 0 } : {};
    const found = checksReply(
      await session.exclusively(async () => checkView(await session.view(), { checks, ...crops }, call)),
    );
    return actionReply(results, actions.length, { ...found, images: [...images, ...found.images] });
  },
});
