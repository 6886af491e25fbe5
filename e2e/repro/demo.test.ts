import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../fixtures/test';

test("the demo explains, tests, verifies and checks, and leaves the user's set-up alone", {
  timeout: 400_000,
}, async ({ peek, home }) => {
  const temp = join(home.dir, 'temp');
  mkdirSync(temp);
  const { code, stdout, stderr } = await peek(['demo', '--headless'], { env: { TMPDIR: temp } });
  expect(code, stderr).toBe(0);
  expect(stdout).toMatch(
    /checkout\.js:14.*fails because of the recorded bug.*Fixed: all.*One use per customer.*€46.*1\. src\/postage\.js:\d+.*joins a number.*toHaveText\('€10'.*fails because of the recorded bug.*Fixed: all/s,
  );
  expect(existsSync(home.peekHome)).toBe(false);
  expect(readdirSync(temp).filter((name) => name.startsWith('peek'))).toEqual([]);
});
