import { pageUrl } from '@peek/headless/session/page-url';
import { cookieSchema } from '@peek/headless/storage-state';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import type { Auth } from './project-args';
import { type Project, readLogin, readProject, type StoredLogin } from './project-files';
import { requireFields } from './require-fields';

const TAKES: Record<Auth['type'], string> = {
  form: 'username! password! loginUrl usernameSelector passwordSelector submitSelector',
  basic: 'username! password!',
  cookies: 'cookies!',
  window: 'loginUrl',
  tab: 'from',
  copy: 'from!',
  none: '',
};

/** The login to store for `auth`. There is none yet for a window. */
export function loginFrom({ type, ...fields }: Auth, { baseUrl }: Project): StoredLogin | undefined {
  requireFields(`auth.type "${type}"`, fields, TAKES[type]);
  const { username = '', password = '', loginUrl, cookies = [], from = '', ...selectors } = fields;
  if (type === 'form')
    return { type, username, password, loginUrl: loginUrl && pageUrl(loginUrl, baseUrl), ...selectors };
  if (type === 'basic') return { type, username, password };
  if (type === 'tab') return { type };
  if (type === 'copy') return copyOf(readProject(from), baseUrl);
  if (type !== 'cookies') return undefined;
  const storageState = { cookies: cookies.map((cookie) => cookieFor(cookie, baseUrl)), origins: [] };
  return { type, state: { storageState, sessionStorage: [] } };
}

function cookieFor({ url, ...given }: Record<string, unknown>, baseUrl: string) {
  const { hostname, protocol } = new URL(webOrigin(String(url)) ?? baseUrl);
  const secure = protocol === 'https:' || /^__(Secure|Host)-/.test(String(given.name));
  const { data, error } = cookieSchema.safeParse({ domain: hostname, secure, ...given });
  if (data?.name && !/[;\p{Cc}]/u.test(data.name + data.value)) return data;
  throw new PeekError(
    'invalid_argument',
    `The cookie "${given.name}" has a wrong ${error?.issues[0]?.path.join('.') ?? 'name or value'}.`,
    'Give each cookie on its own, with name and value, and if need be domain, path, expires, httpOnly, secure and sameSite (Strict, Lax or None).',
  );
}

function copyOf(source: Project, baseUrl: string): StoredLogin {
  const login = readLogin(source);
  if (!login || login.type === 'tab')
    throw new PeekError(
      'no_login',
      `The project "${source.name}" has no stored login. One that is borrowed from a tab cannot be copied.`,
      'Copy from another project, or give the login itself as auth.',
    );
  if (webOrigin(source.baseUrl) !== webOrigin(baseUrl))
    throw new PeekError(
      'wrong_origin',
      `The login of "${source.name}" is for ${webOrigin(source.baseUrl)}, and goes to no other origin.`,
      'Give this project a login of its own as auth.',
    );
  return login;
}
