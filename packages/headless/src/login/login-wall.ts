import { webOrigin } from '@peek/protocol/origins';
import type { Page } from 'playwright-core';
import type { HeadlessSession } from '../session/session';
import { within } from '../within';
import { VISIBLE_PASSWORD_FIELD } from './password-field';

export const LOG_IN_WORDS =
  /\b(log|sign)[ -]?(in|on)\b|anmelden|einloggen|connexion|se connecter|iniciar sesi|entrar|accedi|inloggen|войти|登录|ログイン|로그인/i;
const LOG_OUT_WORDS = /\b(log|sign)[ -]?(out|off)\b|abmelden|déconne|cerrar sesi/i;
const LOGIN_PATH = /(^|[/#_.-])((log|sign)[_-]?(in|on)|sso|authorize|auth\/?$|sessions?\/new)($|[/?_.-])/i;
const LOOK_LIMIT_MS = 5_000;

/** Whether the session, sent to `asked`, was shown a demand to log in instead. Asking for the login page itself is no such case. */
export async function metLoginWall(
  session: HeadlessSession,
  asked: string,
  loginUrl?: string,
): Promise<boolean> {
  const { page } = session;
  const isLoginPage = (url: string) =>
    LOGIN_PATH.test(routeOf(url)) || (loginUrl !== undefined && placeOf(url) === placeOf(loginUrl));
  const moved = placeOf(page.url()) !== placeOf(asked);
  if (isLoginPage(asked)) return false;
  if (await wasUnauthorized(session)) return true;
  if (moved && isLoginPage(page.url())) return true;
  return Boolean(await within(LOOK_LIMIT_MS, showsLoginForm(page, moved)));
}

/** Whether the last page that the session asked for was answered with 401. */
export async function wasUnauthorized(session: HeadlessSession): Promise<boolean> {
  const url = session.page.url();
  const documents = (await session.flush()).rows('request', { tags: ['document'], newestFirst: true });
  // Chromium shows a page of its own for an answer that has no body.
  const own = webOrigin(url) ? documents.find((request) => url.startsWith(request.url)) : documents[0];
  return own?.status === 401 || own?.failure === 'net::ERR_INVALID_AUTH_CREDENTIALS';
}

/** A settings page has password fields too, but for a new password, or beside a way to log out. */
async function showsLoginForm(page: Page, moved: boolean): Promise<boolean> {
  const [passwords, fresh, waysIn, waysOut] = await Promise.all([
    page.locator(VISIBLE_PASSWORD_FIELD).count(),
    page.locator(`${VISIBLE_PASSWORD_FIELD}[autocomplete~=new-password]`).count(),
    page
      .getByRole('button', { name: LOG_IN_WORDS })
      .or(page.getByRole('heading', { name: LOG_IN_WORDS }))
      .count(),
    page.locator('a:visible, button:visible', { hasText: LOG_OUT_WORDS }).count(),
  ]);
  return waysOut === 0 && passwords - fresh === 1 && (moved || waysIn > 0);
}

/** The path, with the route of an app that keeps it in the fragment. */
function routeOf(url: string): string {
  const { pathname, hash } = new URL(url);
  return pathname.replace(/\/$/, '') + (/^#!?\/[^?]+/.exec(hash)?.[0] ?? '');
}

function placeOf(url: string): string {
  return webOrigin(url) + routeOf(url);
}
