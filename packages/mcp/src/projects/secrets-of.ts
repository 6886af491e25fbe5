import type { LoginState } from '@peek/headless/login/login-state';
import { isDistinctive } from '@peek/protocol/redact/mask';
import { isSecret } from '@peek/protocol/redact/names';
import type { StoredLogin } from './project-files';

/** What of a login is to be masked wherever it turns up. */
export function secretsOfLogin(login: StoredLogin): string[] {
  if (login.type === 'tab') return [];
  if (login.type === 'cookies')
    return login.state.storageState.cookies.map(({ value }) => value).filter(looksIssued);
  if ('state' in login) return secretsOfState(login.state);
  const header = Buffer.from(`${login.username}:${login.password}`).toString('base64');
  return [login.password, header].filter(isDistinctive);
}

/** A browser's state also holds themes, names and drafts, which the page must still be seen to show. */
export function secretsOfState(
  { storageState: { cookies, origins }, sessionStorage }: LoginState,
  { everyCookie = false } = {},
): string[] {
  const items = [...cookies, ...origins.flatMap(({ localStorage }) => localStorage), ...sessionStorage];
  return items
    .filter(
      (item) => ('httpOnly' in item && (item.httpOnly || everyCookie)) || isSecret(item.name, item.value),
    )
    .map(({ value }) => value)
    .filter(looksIssued);
}

function looksIssued(value: string): boolean {
  return value.length >= (/\d/.test(value) ? 8 : 12);
}
