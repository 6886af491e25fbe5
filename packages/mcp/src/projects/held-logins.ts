import { escape as escapeForUrl } from 'node:querystring';
import type { LoginState } from '@peek/headless/login/login-state';
import type { HeadlessSession } from '@peek/headless/session/session';
import type { PeekError } from '@peek/protocol/errors';
import type { BorrowedLogin } from './borrowed-login';
import { conceal } from './conceal';
import type { ProjectLogin } from './project-login';

const MAX_SECRETS = 500;

/** What a server knows of logins in memory alone. */
export class HeldLogins {
  /** What each form login gave when it last ran, by its address and credentials. */
  readonly results = new Map<string, Promise<LoginState>>();
  /** The session in which the person is logging in, by project. */
  readonly windows = new Map<string, string>();
  /** The logins that tabs have lent, by the project's folder. */
  readonly loans = new Map<string, BorrowedLogin>();
  /** By context, so that a popup has the login of its opener. */
  readonly inUse = new WeakMap<HeadlessSession['context'], ProjectLogin>();
  readonly lent = new WeakMap<HeadlessSession['context'], BorrowedLogin>();
  /** The logins that tabs have lent to repeat steps with, by what was asked. */
  readonly forRuns = new Map<string, BorrowedLogin>();
  /** The user is not asked again for what they denied. */
  readonly refusals = new Map<string, PeekError>();
  private secrets: string[] = [];

  loanOf({ context }: Pick<HeadlessSession, 'context'>): BorrowedLogin | undefined {
    return this.lent.get(context);
  }

  /** From now on these are masked in every reply, whatever a page does with them. */
  keepSecret(secrets: string[]): void {
    const spellings = secrets.flatMap((secret) => [
      secret,
      escapeForUrl(secret),
      JSON.stringify(secret).slice(1, -1),
    ]);
    this.secrets = [...new Set([...spellings, ...this.secrets])].slice(0, MAX_SECRETS);
  }

  conceal<T>(value: T): T {
    return conceal(
      value,
      this.secrets.toSorted((a, b) => b.length - a.length),
    );
  }
}
