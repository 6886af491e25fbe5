import { resolve } from 'node:path';
import type { HeadlessSession, SessionOptions } from '@peek/headless/session/session';
import { PeekError } from '@peek/protocol/errors';
import type { Reset } from '@peek/repro/plan/plan';
import type { TestLogin } from '@peek/repro/test-code/login-code';
import { z } from 'zod';
import type { Call } from './call';
import type { BorrowedLogin } from './projects/borrowed-login';

export const loginArgs = { project: z.string().optional(), storageState: z.string().optional() };

export type LoginArgs = z.output<z.ZodObject<typeof loginArgs>>;

/** How pages are opened for one call: as a project's user, with a state file, or as nobody. */
export interface Login {
  baseUrl?: string;
  /** The request that puts the project's data back. */
  reset?: Reset;
  /** The tab's login that a project has borrowed. */
  borrowed?: BorrowedLogin;
  /** With a project, a path is relative to its base URL, which is also the default. */
  urlOf(url: string | undefined): string | undefined;
  /** What opens a headless session logged in. */
  options(): Promise<SessionOptions>;
  /** Opens a URL in such a session. Throws `login_expired` rather than leave it on a login page. */
  goto(session: HeadlessSession, url: string): Promise<void>;
  /** For steps that peek repeats by itself, with no chance to log in again between them. */
  optionsForRerun(): Promise<SessionOptions>;
  /** The files from which a generated test reads the login. */
  forTest(): Promise<TestLogin>;
}

export async function loginOf({ project, storageState: file }: LoginArgs, call: Call): Promise<Login> {
  if (project !== undefined && file !== undefined)
    throw new PeekError(
      'invalid_argument',
      'project and storageState each give a login, so they do not go together.',
      'Leave one of them out.',
    );
  if (project !== undefined) return (await import('./projects/project-login')).ProjectLogin.of(project, call);
  const { readStorageState } = await import('@peek/headless/storage-state');
  const options = file === undefined ? {} : { storageState: readStorageState(file) };
  return {
    urlOf: (url) => url,
    options: async () => options,
    goto: (session, url) => session.goto(url),
    optionsForRerun: async () => options,
    forTest: async () => ({ storageState: file && resolve(file) }),
  };
}
