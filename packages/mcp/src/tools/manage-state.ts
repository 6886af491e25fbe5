import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { defineTool } from '../tool';

const cookie = z.strictObject({
  name: z.string(),
  value: z.string().optional(),
  domain: z.string().optional(),
  path: z.string().optional(),
  httpOnly: z.boolean().optional(),
  secure: z.boolean().optional(),
});

const items = z.record(z.string(), z.unknown()).optional();

export const manageState = defineTool({
  name: 'manage_state',
  group: 'headless',
  description:
    "Read, write or clear a headless session's cookies and storage (a null value removes), or save, restore or diff a named checkpoint of them and the URL.",
  input: {
    sessionId: z.string(),
    operation: z.enum(['read', 'write', 'clear', 'save', 'restore', 'diff']),
    name: z.string().optional(),
    cookies: z.array(cookie).optional(),
    localStorage: items,
    sessionStorage: items,
  },
  annotations: {},
  async run({ sessionId, operation, name: givenName, ...change }, call) {
    const session = call.services.headless.get(sessionId);
    call.services.logins.loanOf(session)?.refuse('manage_state');
    if ((operation === 'write') !== Object.values(change).some(Boolean))
      throw new PeekError(
        'invalid_argument',
        'cookies, localStorage and sessionStorage go with write, which needs one of them.',
        'Correct it and call again.',
      );
    if (givenName !== undefined && ['read', 'write', 'clear'].includes(operation))
      throw new PeekError(
        'invalid_argument',
        `name is a checkpoint's, and ${operation} takes none.`,
        'Leave name out.',
      );
    const name = givenName ?? 'default';
    const { clearState, readState, writeState } = await import('@peek/headless/state/page-state');
    const { diffStates, showState } = await import('@peek/headless/state/show-state');
    const { checkpointNames, checkpointOf, restoreCheckpoint, saveCheckpoint } = await import(
      '@peek/headless/state/checkpoints'
    );

    return session.exclusively(async () => {
      if (operation === 'write') await writeState(session.page, change);
      if (operation === 'clear') await clearState(session.page);
      if (operation === 'save') await saveCheckpoint(session, name);
      if (operation === 'restore') await restoreCheckpoint(session, name);
      const state = await readState(session.page);
      if (operation === 'diff') {
        const changes = diffStates(checkpointOf(session, name).state, state);
        return { summary: `${plural(changes.length, 'change')} since the checkpoint.`, changes };
      }
      const done = {
        read: '',
        write: 'Written; reload for the app to read it. ',
        clear: 'Cleared. ',
        save: 'Saved. ',
        restore: 'Restored and reloaded. ',
      };
      const stored = state.localStorage.length + state.sessionStorage.length;
      return {
        summary: `${done[operation]}The session has ${plural(state.cookies.length, 'cookie')} and ${plural(stored, 'stored item')}.`,
        ...showState(state),
        checkpoints: checkpointNames(session),
      };
    });
  },
});
