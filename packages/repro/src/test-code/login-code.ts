import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { peekHomeDir } from '@peek/store/paths';
import { literal } from './literal';

export interface TestLogin {
  /** The path of a Playwright state file. */
  storageState?: string;
  /** A JSON file with Playwright's `httpCredentials` and an origin's `sessionStorage`, which a state file cannot hold. */
  loginFile?: string;
}

export interface LoginCode {
  imports: string[];
  /** Stands above the test. */
  option?: string;
  /** Stands below it. */
  setUp?: string;
}

const NOTICE =
  '// This test needs a login: set storageState in the Playwright config, or PEEK_STORAGE_STATE to a state file.';

/** How a test logs in, with no path of this machine in it. `testFile` is where it is saved, if that is known. */
export function loginCode(
  { storageState, loginFile }: TestLogin,
  needsLogin: boolean,
  testFile?: string,
): LoginCode {
  if (storageState === undefined) {
    const option = `${NOTICE}\ntest.use({ storageState: ({ storageState }, use) => use(process.env.PEEK_STORAGE_STATE ?? storageState) });`;
    return { imports: [], option: needsLogin ? option : undefined };
  }
  const note = '// This test needs a login. PEEK_STORAGE_STATE names another state file.';
  const inHome =
    !isAbsolute(relative(peekHomeDir(), storageState)) &&
    !relative(peekHomeDir(), storageState).startsWith('..');
  if (!inHome) {
    const path = literal(slashed(relative(testFile ? dirname(testFile) : '.', resolve(storageState))));
    if (!testFile)
      return {
        imports: [],
        option: `${note}\ntest.use({ storageState: process.env.PEEK_STORAGE_STATE ?? ${path} });`,
      };
    return {
      imports: [`import { resolve } from 'node:path';`],
      option: `${note}\ntest.use({ storageState: ({}, use, { file }) => use(process.env.PEEK_STORAGE_STATE ?? resolve(file, '..', ${path})) });`,
    };
  }
  const ofHome = (file: string) => `join(peekHome, ${literal(slashed(relative(peekHomeDir(), file)))})`;
  return {
    imports: [
      ...(loginFile ? [`import { readFileSync } from 'node:fs';`] : []),
      `import { homedir } from 'node:os';`,
      `import { join } from 'node:path';`,
    ],
    option: `${note}
const peekHome = process.env.PEEK_HOME || join(homedir(), '.peek');
test.use({ storageState: process.env.PEEK_STORAGE_STATE ?? ${ofHome(storageState)} });`,
    setUp:
      loginFile &&
      `const login = JSON.parse(readFileSync(${ofHome(loginFile)}, 'utf8'));
test.use({ httpCredentials: login.httpCredentials });
test.beforeEach(({ page }) =>
  page.addInitScript(({ origin, items }) => {
    if (location.origin === origin && sessionStorage.length === 0)
      for (const { name, value } of items) sessionStorage.setItem(name, value);
  }, login.sessionStorage),
);`,
  };
}

function slashed(path: string): string {
  return path.split(sep).join('/');
}
