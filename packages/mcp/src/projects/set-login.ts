import { captureLogin } from '@peek/headless/login/login-state';
import { pageUrl } from '@peek/headless/session/page-url';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import type { Call } from '../call';
import type { Reply } from '../tool';
import { BorrowedLogin } from './borrowed-login';
import { loginFrom } from './login-from';
import type { Auth } from './project-args';
import { type Project, projectPath, readLogin, type StoredLogin, writeLogin } from './project-files';
import { ProjectLogin } from './project-login';

/** Tries a new login, or the stored one. The stored one stays until another has worked. */
export async function setLogin(project: Project, auth: Auth | undefined, call: Call): Promise<Reply> {
  const login = auth ? loginFrom(auth, project) : readLogin(project);
  if (auth?.type === 'window') return openWindow(project, auth.loginUrl, call);
  if (auth?.type === 'tab') {
    call.services.logins.loans.set(
      projectPath(project.name),
      await BorrowedLogin.ask(
        { origin: new URL(project.baseUrl).origin, reason: `To test the project "${project.name}"` },
        auth.from,
        call,
      ),
    );
    writeLogin(project, login);
    return {
      summary:
        "The user lent the tab's login. It lasts as long as this server, and the site's level decides each action.",
    };
  }
  if (!login && !auth)
    throw new PeekError(
      'no_login',
      `The project "${project.name}" has no stored login to try.`,
      'Give auth.',
    );
  if (login) await new ProjectLogin(project, login, call).prove();
  if (auth) replaceLogin(project, login, call);
  return {
    summary: login ? 'With this login, the base URL opens and asks for no other.' : 'It has no login now.',
  };
}

/** Stores the login of a headless session: by default, the window that was opened for this project. */
export async function saveLogin(project: Project, given: string | undefined, call: Call): Promise<Reply> {
  const { headless, logins } = call.services;
  const window = logins.windows.get(project.name);
  const sessionId = given ?? window;
  if (sessionId === undefined)
    throw new PeekError(
      'invalid_argument',
      'No login window was opened for this project.',
      'Call login with auth.type "window" first, or give the sessionId of a headless session that is logged in.',
    );
  const session = headless.get(sessionId);
  logins.loanOf(session)?.refuse('Saving the login');
  const { origin, hostname } = new URL(project.baseUrl);
  const state = await session.exclusively(() => captureLogin(session, origin));
  const { cookies, origins } = state.storageState;
  const holdsAny =
    cookies.some(({ domain }) => `.${hostname}`.endsWith(domain.replace(/^\.?/, '.'))) ||
    origins.some((stored) => webOrigin(stored.origin) === origin) ||
    state.sessionStorage.length > 0;
  if (!holdsAny)
    throw new PeekError(
      'not_logged_in',
      `The session holds no cookie and no storage of ${origin}, so nothing was saved.`,
      'Finish logging in, then call save_login again.',
    );
  await new ProjectLogin(project, { type: 'saved', state }, call).prove().catch((error: unknown) => {
    if (!(error instanceof PeekError && error.code === 'login_expired')) throw error;
    throw new PeekError(
      'not_logged_in',
      'With what the session holds, the base URL still asks to log in, so nothing was saved.',
      'Finish logging in, then call save_login again.',
    );
  });
  replaceLogin(project, { type: 'saved', state }, call);
  if (sessionId !== window) return { summary: 'Saved the login.' };
  logins.windows.delete(project.name);
  await session.close();
  return { summary: 'Saved the login, and closed its window.' };
}

function replaceLogin(project: Project, login: StoredLogin | undefined, call: Call): void {
  writeLogin(project, login);
  call.services.logins.loans.delete(projectPath(project.name));
}

async function openWindow({ name, baseUrl }: Project, loginUrl = '', call: Call): Promise<Reply> {
  const url = pageUrl(loginUrl, baseUrl);
  const session = await call.services.headless.open({ headed: true });
  await session.goto(url).catch(async (error: unknown) => {
    await session.close();
    throw error;
  });
  call.services.logins.windows.set(name, session.id);
  return {
    summary: 'A browser window is open for the login.',
    next: 'Ask the user to log in there, leave the window open and tell you. Then call save_login.',
    sessionId: session.id,
  };
}
