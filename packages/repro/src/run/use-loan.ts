import { confineCookies } from '@peek/headless/login/confine-cookies';
import type { LoginState } from '@peek/headless/login/login-state';
import { redactStored } from '@peek/protocol/redact/storage';
import type { StoredItem } from '@peek/protocol/stored-state';
import type { Page } from 'playwright-core';
import type { Start } from '../plan/start';
import { restoreState, type State } from '../runtime/restore-state';

/** What a run takes from a tab's login. It is never written to a file. */
export interface Loan {
  origin: string;
  cookies: LoginState['storageState']['cookies'];
  state: State;
}

/** The tab's storage is that of after the bug, so it only fills in what the recording masked or lacks. */
export function loanFor({ state, masked, whole }: Start, origin: string, lent: LoginState): Loan {
  const filling = (items: StoredItem[], recorded: [string, string][] = []) => {
    const known = new Set(recorded.map(([name]) => name));
    const isLogin = ({ name, value }: StoredItem) => redactStored(name, value) !== value;
    return items
      .filter((item) => masked.includes(item.name) || (!known.has(item.name) && (!whole || isLogin(item))))
      .map(({ name, value }): [string, string] => [name, value]);
  };
  const { cookies, origins } = lent.storageState;
  const local = filling(origins[0]?.localStorage ?? [], state?.local);
  return { origin, cookies, state: { local, session: filling(lent.sessionStorage, state?.session) } };
}

export async function useLoan(page: Page, { origin, cookies, state }: Loan): Promise<void> {
  await page.context().addCookies(cookies);
  await confineCookies(page.context(), origin, cookies);
  await restoreState(page, origin, state);
}
