import { confineCookies } from '@peek/headless/login/confine-cookies';
import { formLogin, type LoginForm } from '@peek/headless/login/form-login';
import { hasLapsed, type LoginState, seedSessionStorage } from '@peek/headless/login/login-state';
import { metLoginWall, wasUnauthorized } from '@peek/headless/login/login-wall';
import { pageUrl } from '@peek/headless/session/page-url';
import { HeadlessSession, type SessionOptions } from '@peek/headless/session/session';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import { redactUrl } from '@peek/protocol/redact/url';
import { writePrivate } from '@peek/store/write-private';
import type { Call } from '../call';
import type { Login } from '../login';
import type { BorrowedLogin } from './borrowed-login';
import type { HeldLogins } from './held-logins';
import { type Project, projectPath, readLogin, readProject, type StoredLogin } from './project-files';
import { secretsOfLogin, secretsOfState } from './secrets-of';

const NOBODY: LoginState = { storageState: { cookies: [], origins: [] }, sessionStorage: [] };

const REMEDIES: Record<StoredLogin['type'], string> = {
  form: 'Logging in again did not help. Check that this user may see the page, or use auth.type "window"',
  basic: 'Give the right username and password',
  cookies: 'Give fresh cookies',
  saved: 'Have the user log in again, with auth.type "window",',
  tab: 'Once the user is logged in, borrow it again with auth.type "tab"',
};

/** A project's address and login, as one call uses them. */
export class ProjectLogin implements Login {
  readonly baseUrl: string;
  readonly reset: Project['reset'];
  readonly borrowed: BorrowedLogin | undefined;
  private readonly origin: string;
  private readonly held: HeldLogins;
  /** What each context was given, to tell whether another page has logged in again since. */
  private readonly given = new WeakMap<HeadlessSession['context'], Promise<LoginState>>();

  static of(name: string, call: Call): ProjectLogin {
    const project = readProject(name);
    return new ProjectLogin(project, readLogin(project), call);
  }

  constructor(
    readonly project: Project,
    private readonly login: StoredLogin | undefined,
    private readonly call: Call,
  ) {
    this.baseUrl = project.baseUrl;
    this.reset = project.reset;
    this.origin = new URL(project.baseUrl).origin;
    this.held = call.services.logins;
    if (login) this.held.keepSecret(secretsOfLogin(login));
    if (login?.type !== 'tab') return;
    this.borrowed = this.held.loans.get(projectPath(project.name));
    if (this.borrowed?.origin !== this.origin)
      throw new PeekError(
        'login_expired',
        `The login of project "${project.name}" was borrowed from a tab, and only the server that borrowed it held it.`,
        `${REMEDIES.tab} in manage_project's login.`,
      );
    this.held.keepSecret(secretsOfState(this.borrowed.state));
  }

  urlOf(url: string | undefined): string {
    return pageUrl(url ?? '', this.baseUrl);
  }

  async options(): Promise<SessionOptions> {
    await this.borrowed?.require(this.call);
    const pending = this.state();
    const state = await pending;
    const { login, origin } = this;
    return {
      storageState: state.storageState,
      httpCredentials:
        login?.type === 'basic' ? { username: login.username, password: login.password, origin } : undefined,
      prepare: async (context) => {
        this.held.inUse.set(context, this);
        this.given.set(context, pending);
        await seedSessionStorage(context, origin, state);
        if (!this.borrowed) return;
        this.held.lent.set(context, this.borrowed);
        await confineCookies(context, origin, state.storageState.cookies);
      },
    };
  }

  async goto(session: HeadlessSession, url: string): Promise<void> {
    const { login } = this;
    await this.borrowed?.admit(session, url, this.call);
    if (!login || webOrigin(url) !== this.origin) return session.goto(url);
    if (await this.getsIn(session, url)) return;
    if (login.type === 'form') {
      await this.renew(session, login);
      if (await this.getsIn(session, url)) return;
    }
    throw new PeekError(
      'login_expired',
      `The login of project "${this.project.name}" has expired or is not accepted.`,
      `${REMEDIES[login.type]} in manage_project's login.`,
      { url: redactUrl(url) },
    );
  }

  /** Opens the base URL once, so that a login that no longer works is renewed or reported. */
  async prove(): Promise<void> {
    const session = await HeadlessSession.open(await this.options());
    await this.goto(session, this.baseUrl).finally(() => void session.close());
  }

  async optionsForRerun(): Promise<SessionOptions> {
    // A run is handed a loan in memory.
    if (this.borrowed) return {};
    // A session that the server has dropped shows only on some pages, and a fresh one cannot have been.
    if (this.login?.type === 'form') this.held.results.delete(this.keyOf(this.login));
    return this.options();
  }

  async forTest() {
    if (!this.login || this.borrowed) return {};
    const { storageState, httpCredentials } = await this.optionsForRerun();
    const { sessionStorage: items } = await this.state();
    const save = (file: string, content: unknown) => {
      const path = projectPath(this.project.name, 'for-tests', file);
      writePrivate(path, JSON.stringify(content));
      return path;
    };
    const rest = { httpCredentials, sessionStorage: { origin: this.origin, items } };
    return {
      storageState: save('state.json', storageState),
      loginFile: httpCredentials || items.length > 0 ? save('login.json', rest) : undefined,
    };
  }

  private async getsIn(session: HeadlessSession, url: string): Promise<boolean> {
    const loginUrl = this.login?.type === 'form' ? this.login.loginUrl : undefined;
    if (hasLapsed((await this.given.get(session.context)) ?? NOBODY)) return false;
    try {
      await session.goto(url);
    } catch (error) {
      if (await wasUnauthorized(session)) return false;
      throw error;
    }
    // An app that shows its form at the base URL shows its content there too.
    return !(await metLoginWall(session, url, loginUrl === this.baseUrl ? undefined : loginUrl));
  }

  /** Of several pages that find the login expired at once, only the first logs in. */
  private async renew({ context, page }: HeadlessSession, form: LoginForm): Promise<void> {
    const key = this.keyOf(form);
    if (this.held.results.get(key) === this.given.get(context)) this.held.results.delete(key);
    const pending = this.state();
    this.given.set(context, pending);
    const state = await pending;
    // Going to the same URL again would not load it, if it has a fragment.
    await page.goto('about:blank');
    await context.setStorageState(state.storageState);
    await seedSessionStorage(context, this.origin, state);
  }

  private state(): Promise<LoginState> {
    const { login, held } = this;
    if (login?.type !== 'form')
      return Promise.resolve(login && 'state' in login ? login.state : (this.borrowed?.state ?? NOBODY));
    const key = this.keyOf(login);
    const known = held.results.get(key);
    if (known) return known;
    const pending = formLogin(this.baseUrl, login);
    held.results.set(key, pending);
    pending.then(
      (state) => held.keepSecret(secretsOfState(state)),
      () => held.results.delete(key),
    );
    return pending;
  }

  private keyOf(form: LoginForm): string {
    return JSON.stringify([
      this.project,
      Object.entries(form)
        .filter(([, value]) => value !== undefined)
        .sort(),
    ]);
  }
}
