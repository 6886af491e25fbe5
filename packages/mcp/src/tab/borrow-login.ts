import type { ActionGate } from '@peek/headless/actions/pass-gate';
import { askExtension } from '@peek/host/ask-extension';
import { appendAudit } from '@peek/host/audit/append';
import { PeekError } from '@peek/protocol/errors';
import type { Call } from '../call';
import { liveTab } from './live-tab';

/** Leaves an approved action time to run, after the longest prompt. */
const RESERVE_MS = 12_000;

/** A tab's login, which must stay in memory. */
export type Loan = Awaited<ReturnType<typeof borrowLogin>>;

/** Asks the user for the login of a live tab's origin. `ownSteps` says that it is only to repeat what they did. */
export async function borrowLogin(
  { ownSteps, ...named }: { sessionId: string; reason: string; ownSteps?: boolean },
  call: Call,
) {
  const { ask, asker, socket } = await liveTab(
    named,
    { event: 'authorization', actions: [{ type: ownSteps ? 'rerun_login' : 'borrow_login' }] },
    call,
  );
  call.progress("Waiting for the user's answer in peek's side panel");
  const { loan, origin, cookies, localStorage, sessionStorage } = await ask('lend-login', {
    ...asker,
    ownSteps,
  });
  return {
    id: loan,
    socket,
    origin,
    storageState: { cookies, origins: [{ origin, localStorage }] },
    sessionStorage,
  };
}

/** Throws once the user has ended the loan, or its browser is gone. */
export async function requireLoan({ id, socket }: Loan, { signal }: Call): Promise<void> {
  await askExtension(socket, 'check-loan', { loan: id }, { signal });
}

/** Has each action of a headless session on a borrowed login decided and logged as the tab's would be. */
export function loanGate(
  { id, socket }: Loan,
  { sessionId, reason = '' }: { sessionId: string; reason?: string },
  call: Call,
): ActionGate {
  const { client, signal } = call;
  const asker = { sessionId, client, reason, deadline: call.deadline - RESERVE_MS };
  return async (sighted) => {
    const options = { signal, timeoutMs: call.deadline - Date.now() };
    const { record } = await askExtension(
      socket,
      'decide-on-loan',
      { ...asker, ...sighted, loan: id },
      options,
    ).catch((error: unknown) => {
      // With nobody to decide, the gate is shut.
      if (error instanceof PeekError) error.details.status = 'denied';
      throw error;
    });
    return (outcome) => appendAudit({ ...record, event: 'result', outcome });
  };
}
