import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { redactUrl } from '@peek/protocol/redact/url';
import type { Locator, Page } from 'playwright-core';
import { HeadlessSession } from '../session/session';
import { captureLogin, type LoginState } from './login-state';
import { LOG_IN_WORDS } from './login-wall';
import { VISIBLE_PASSWORD_FIELD } from './password-field';

export interface LoginForm {
  username: string;
  password: string;
  loginUrl?: string;
  usernameSelector?: string;
  passwordSelector?: string;
  submitSelector?: string;
}

const STEP_LIMIT_MS = 10_000;
const TEXT_FIELD = 'input:is([type=email], [type=text], [type=tel], :not([type])):visible';
const NAMES_USER = `:is([autocomplete~=username], [type=email], ${['user', 'mail', 'login', 'account']
  .map((word) => `[name*=${word} i], [id*=${word} i]`)
  .join(', ')})`;
const CODE_FIELD = 'input:is([autocomplete=one-time-code], [name*=otp i], [name*="2fa" i]):visible';
const GOES_ON = new RegExp(`${LOG_IN_WORDS.source}|^(next|continue|submit)$`, 'i');
const BY_HAND = 'For a login that peek cannot fill in, use auth.type "window".';

/** Logs in, in a session that no tool can name, so that nothing of the typing can be read. */
export async function formLogin(baseUrl: string, form: LoginForm): Promise<LoginState> {
  const session = await HeadlessSession.open();
  const { page } = session;
  page.setDefaultTimeout(STEP_LIMIT_MS);
  try {
    await session.goto(form.loginUrl ?? baseUrl);
    await fillIn(session, form, [baseUrl, form.loginUrl].map(webOrigin));
    if ((await page.locator(CODE_FIELD).count()) > 0)
      throw failure(page, 'it asks for a one-time code', BY_HAND);
    return await captureLogin(session, new URL(baseUrl).origin);
  } catch (error) {
    if (error instanceof PeekError) throw error;
    // Playwright's own message can quote what was typed.
    throw failure(
      page,
      'its fields were not found, or took no input',
      `Give auth.loginUrl, and if need be usernameSelector, passwordSelector and submitSelector. ${BY_HAND}`,
    );
  } finally {
    void session.close();
  }
}

async function fillIn(session: HeadlessSession, form: LoginForm, origins: (string | undefined)[]) {
  const { page } = session;
  const password = page.locator(form.passwordSelector ?? VISIBLE_PASSWORD_FIELD).first();
  const link = page.locator('a:visible, button:visible:not(form *)', { hasText: LOG_IN_WORDS }).first();
  const named = page.locator(form.usernameSelector ?? TEXT_FIELD + NAMES_USER);
  await password.or(named).or(link).first().waitFor();
  // A public home page may have a newsletter's email field, and keep the login behind a link.
  if (!form.loginUrl && !(await password.isVisible()) && (await link.isVisible()))
    await session.settled(() => link.click());
  await password.or(named).first().waitFor();

  const enter = async (field: Locator, value: string) => {
    await requireOwnOrigin(field, origins);
    await field.fill(value);
  };
  const submit = (field: Locator) => session.settled(() => submitFrom(field, form.submitSelector));
  const username = form.usernameSelector ? named.first() : await usernameField(page, password);
  await enter(username, form.username);
  if (!(await password.isVisible())) await submit(username);
  await enter(password, form.password);
  const sentAt = Date.now();
  await submit(password);

  const refused = (await session.flush())
    .rows('request', { from: sentAt })
    .some(({ method, status = 0 }) => method === 'POST' && status >= 400);
  await password.waitFor({ state: 'hidden', timeout: refused ? 1_000 : STEP_LIMIT_MS }).catch(() => {
    throw failure(
      page,
      'the form still asks for the password',
      `Check the username and password, and set them with manage_project's login. ${BY_HAND}`,
    );
  });
}

/** The likeliest field near the password, since a page may have a search box or a second form as well. */
async function usernameField(page: Page, password: Locator): Promise<Locator> {
  const around = page.locator('form', { has: password });
  const scope = (await around.count()) > 0 ? around.first() : page;
  const named = scope.locator(TEXT_FIELD + NAMES_USER);
  return (await named.count()) > 0 ? named.first() : scope.locator(TEXT_FIELD).last();
}

async function submitFrom(field: Locator, selector: string | undefined): Promise<void> {
  const page = field.page();
  const button = selector
    ? page.locator(selector)
    : page.getByRole('button', { name: GOES_ON }).filter({ hasNotText: /\b(with|using)\b/i });
  const entersForm = !selector && (await field.evaluate((input) => input.closest('form') !== null));
  await (!entersForm && (await button.first().isVisible()) ? button.first().click() : field.press('Enter'));
}

async function requireOwnOrigin(field: Locator, origins: (string | undefined)[]): Promise<void> {
  const places = await field.evaluate((input) => [
    input.ownerDocument.URL,
    new URL(input.closest('form')?.getAttribute('action') ?? '', input.baseURI).href,
  ]);
  const foreign = places.map(webOrigin).find((origin) => origin && !origins.includes(origin));
  if (!foreign) return;
  throw failure(
    field.page(),
    `the form belongs to ${foreign}, which the credentials were not given for`,
    `If that site is trusted with them, give its login page as auth.loginUrl. ${BY_HAND}`,
  );
}

function failure(page: Page, reason: string, next: string): PeekError {
  return new PeekError('login_failed', `The login failed: ${reason}.`, next, { url: redactUrl(page.url()) });
}
