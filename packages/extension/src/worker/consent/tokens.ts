import type { Action } from '@peek/protocol/action';
import type { Asker } from '@peek/protocol/tab-calls';
import { clockSetbacks } from './clock-setbacks';
import { denial } from './denials';
import type { Approval } from './subject';

const TOKEN_MS = 2 * 60_000;

/** For each action, what the user saw of it. One that they did not see has none. */
export type Approvals = (Approval | undefined)[];

/** The `confirmToken`s that are out. They live in memory only. */
export class Tokens {
  private readonly issued = new Map<string, { scope: string; approvals: Approvals; expiresAt: number }>();

  issue(asker: Asker, actions: Action[], approvals: Approvals) {
    for (const [token, { expiresAt }] of this.issued) if (expiresAt <= Date.now()) this.issued.delete(token);
    const confirmToken = crypto.randomUUID();
    const expiresAt = Date.now() + TOKEN_MS;
    this.issued.set(confirmToken, { scope: scopeOf(asker, actions), approvals, expiresAt });
    return { confirmToken, expiresAt };
  }

  /** A wrong use spends the token too. */
  redeem(confirmToken: string, asker: Asker, actions: Action[]): Approvals {
    const token = this.issued.get(confirmToken);
    this.issued.delete(confirmToken);
    if (token?.scope !== scopeOf(asker, actions) || token.expiresAt <= Date.now())
      throw denial('invalid_token');
    return token.approvals;
  }

  clear(): void {
    this.issued.clear();
  }
}

/** The schema has put each action's fields in one order. No token outlasts a setting back of the clock. */
function scopeOf({ sessionId, client }: Asker, actions: Action[]): string {
  return JSON.stringify([sessionId, client, actions, clockSetbacks()]);
}
