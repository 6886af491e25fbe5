import type { ActionGate } from '@peek/headless/actions/pass-gate';
import { type LoginState, loginStateSchema } from '@peek/headless/login/login-state';
import type { HeadlessSession } from '@peek/headless/session/session';
import { appendAudit } from '@peek/host/audit/append';
import { auditDraft } from '@peek/protocol/audit-draft';
import { destructiveTermInUrl } from '@peek/protocol/destructive';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { readPolicy } from '@peek/store/read-policy';
import { findSession, lastUsedSession } from '@peek/store/sessions';
import type { Call } from '../call';
import { borrowLogin, type Loan, loanGate, requireLoan } from '../tab/borrow-login';

/** A tab's login, and the terms on which a headless session has it. */
export class BorrowedLogin {
  readonly origin: string;
  readonly state: LoginState;

  /** Asks the user. Without `sessionId`, the tab is the one that the user last used on that origin. */
  static async ask(
    { origin, ...terms }: { origin: string; reason: string; ownSteps?: boolean },
    sessionId: string | undefined,
    call: Call,
  ) {
    await call.flush();
    const db = call.services.db();
    const tab =
      sessionId === undefined ? lastUsedSession(db, { liveOn: origin }) : findSession(db, sessionId);
    if (tab?.origin !== origin)
      throw new PeekError(
        'no_tab',
        `${sessionId === undefined ? 'No recorded tab is open' : 'That session is not a tab'} on ${origin}, and a login is lent to its own origin alone.`,
        "Ask the user to open the site, and to turn it on in peek's side panel. list_recent_sessions shows the tabs.",
      );
    return new BorrowedLogin(await borrowLogin({ sessionId: tab.id, ...terms }, call));
  }

  private constructor(private readonly loan: Loan) {
    this.origin = loan.origin;
    this.state = loginStateSchema.parse(loan);
  }

  /** Throws once the user has ended the loan. */
  require(call: Call): Promise<void> {
    return requireLoan(this.loan, call);
  }

  gate({ id, actReason }: HeadlessSession, reason: string | undefined, call: Call): ActionGate {
    return loanGate(this.loan, { sessionId: id, reason: reason ?? actReason }, call);
  }

  refuse(what: string): never {
    throw new PeekError(
      'borrowed_login',
      `${what} is not possible with a login that is borrowed from a tab.`,
      'Use execute_action and the reading tools, or a project with a stored login.',
      { status: 'denied' },
    );
  }

  /** Opening the site's pages is what the login was lent for. Any other address takes a `navigate`, which the user decides. */
  async admit({ id: sessionId, actReason = '' }: HeadlessSession, url: string, call: Call): Promise<void> {
    await this.require(call);
    const { policy } = readPolicy();
    const allowed =
      policy && webOrigin(url) === this.origin && !destructiveTermInUrl(url, policy.destructiveTerms);
    const asker = { client: call.client, reason: actReason, sessionId };
    appendAudit({
      ...auditDraft('action', asker, this.origin, [{ type: 'navigate', value: url }]),
      decision: allowed ? 'allowed' : 'denied',
      basis: 'borrowed login',
      outcome: allowed ? 'opened' : 'not run',
    });
    if (!allowed) this.refuse('Opening another origin, or a URL on the destructive list,');
  }
}
