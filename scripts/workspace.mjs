import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, fail, pnpm, ROOT } from './run.mjs';

const INSTALL = ['install', '--frozen-lockfile', '--prod=false', '--config.confirm-modules-purge=false'];
const BUILD_INPUTS = ['packages', 'scripts', 'package.json', 'pnpm-lock.yaml', 'turbo.json'];

/** Installs and builds, each only if what it depends on has changed. */
export function ensureWorkspace() {
  requireNode();
  const installed = () => [process.versions.modules, readFileSync(join(ROOT, 'pnpm-lock.yaml'), 'utf8')];
  whenChanged('install', installed, () => {
    console.error('Installing dependencies. Where SQLite has to be compiled, this takes a few minutes.');
    pnpm(INSTALL);
    // pnpm keeps a binary that was built for another Node, or not built at all.
    const opens = "new (require('better-sqlite3'))(':memory:')";
    if (!attempt(process.execPath, ['-e', opens], { stdio: 'ignore' })) pnpm(['rebuild', 'better-sqlite3']);
  });
  const built = () => [...BUILD_INPUTS, 'dist'].flatMap((path) => fileTimes(join(ROOT, path)));
  whenChanged('build', built, () => {
    console.error('Building peek.');
    pnpm(['--silent', 'run', 'build']);
  });
}

/** For packing. Whoever installs the package compiles SQLite, so it is not compiled here too. */
export function buildForPacking() {
  requireNode();
  pnpm([...INSTALL, '--ignore-scripts']);
  pnpm(['--silent', 'run', 'build']);
}

function requireNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19))
    fail(`peek needs Node 20.19 or later, and this is ${process.version}.`);
}

function whenChanged(name, state, work) {
  const stamp = join(ROOT, 'node_modules', '.cache', 'peek', name);
  const digest = () => createHash('sha256').update(state().join('\n')).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest()) return;
  work();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, digest());
}

function fileTimes(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path)
    .filter((name) => name !== 'node_modules' && !name.startsWith('.'))
    .flatMap((name) => fileTimes(join(path, name)));
}
