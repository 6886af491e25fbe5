import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** What an outer npm passes down, and would make an inner one install globally, elsewhere or only in part. */
const OUTER_NPM =
  /^npm_config_(global|prefix|local_prefix|location|dry_run|loglevel|omit|production|package|call)$/i;

/** Runs a program to its end and says whether it succeeded. By default it leaves stdin and stdout to the command that follows. */
export function attempt(command, args, { env = {}, ...options } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_NPM.test(name));
  const { status } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['ignore', process.stderr, process.stderr],
    env: { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: '1', PEEK_SETTING_UP: '1', ...env },
    ...options,
  });
  return status === 0;
}

export function run(command, args, options) {
  if (!attempt(command, args, options)) fail(`Failed: ${[command, ...args].join(' ')}`);
}

/** Through Node, since on Windows `npm` is a batch file that only a shell can start. */
export function npm(args, options) {
  const cli = process.env.npm_execpath;
  if (cli?.endsWith('npm-cli.js')) run(process.execPath, [cli, '--loglevel=warn', ...args], options);
  else run('npm', ['--loglevel=warn', ...args], { shell: process.platform === 'win32', ...options });
}

/** The pinned pnpm, from npm's cache: nothing is installed globally, and no pnpm on PATH is needed or used. */
export function pnpm(args, options) {
  const { packageManager } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  npm(['exec', '--yes', '--prefer-offline', `--package=${packageManager}`, '--', 'pnpm', ...args], options);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
