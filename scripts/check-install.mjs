/**
 * `npm run check:install [-- tarball|git]`: installs the package outside the checkout, runs the demo,
 * and uses the typed exports. The git URL gives the last commit. Each install may compile SQLite.
 */

import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureChromium } from './chromium.mjs';
import { NOTICES } from './notices.mjs';
import { fail, npm, ROOT, run } from './run.mjs';
import { ensureWorkspace } from './workspace.mjs';

const SOURCES = {
  tarball(dir) {
    // The checkout has just been built.
    npm(['pack', '--ignore-scripts', '--pack-destination', dir]);
    return [
      join(
        dir,
        readdirSync(dir).find((name) => name.endsWith('.tgz')),
      ),
    ];
  },
  // Without --install-links, npm leaves a link to a clone that it has deleted.
  git: () => ['--install-links', `git+${pathToFileURL(ROOT)}`],
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SOURCES);
if (!wanted.every((name) => Object.hasOwn(SOURCES, name))) fail('Choose from: tarball, git.');
ensureWorkspace();
const chromium = (await ensureChromium()) ?? fail('The demo needs Chrome or Chromium.');

for (const name of wanted) {
  const dir = mkdtempSync(join(tmpdir(), `peek-${name}-`));
  process.once('exit', () => rmSync(dir, { recursive: true, force: true }));
  // An inner npm must build the package, not take this script for its own set-up.
  npm(['install', '--global', '--prefix', dir, ...SOURCES[name](dir)], {
    cwd: dir,
    env: { PEEK_SETTING_UP: '' },
  });

  const onWindows = process.platform === 'win32';
  const project = onWindows ? dir : join(dir, 'lib');
  if (!existsSync(join(project, 'node_modules', 'peek', NOTICES))) fail(`The ${name} holds no ${NOTICES}.`);
  const home = join(dir, 'home');
  mkdirSync(home);
  const env = { HOME: home, USERPROFILE: home, PEEK_HOME: join(home, '.peek'), PEEK_CHROMIUM: chromium };
  run(onWindows ? join(dir, 'peek.cmd') : join(dir, 'bin', 'peek'), ['demo', '--headless'], {
    cwd: home,
    env,
    shell: onWindows,
  });

  copyFileSync(join(ROOT, 'e2e', 'cli', 'library-user.mts'), join(project, 'user.mts'));
  const tsc = join(ROOT, 'node_modules', 'typescript', 'bin', 'tsc');
  run(process.execPath, [tsc, '--strict', '--module', 'nodenext', 'user.mts'], { cwd: project });
  run(process.execPath, ['user.mjs'], { cwd: project, env });
  console.log(`The ${name} installs, runs the demo, and its exports work with their types.`);
}
