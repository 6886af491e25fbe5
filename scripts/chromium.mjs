import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, ROOT } from './run.mjs';

const PLAYWRIGHT = join(ROOT, 'node_modules', 'playwright-core', 'cli.js');

/** Each package manager's commands. The fonts are what pages expect to find, and a bare system has none. */
const PACKAGE_MANAGERS = {
  'apt-get': [['update'], ['install', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation']],
  dnf: [['install', '-y', 'chromium', 'liberation-fonts']],
  pacman: [['-S', '--needed', '--noconfirm', 'chromium', 'ttf-liberation']],
  apk: [['add', 'chromium', 'font-liberation']],
};

/** The path of a Chromium-family browser, installed now if there is none; undefined if that fails. */
export async function ensureChromium() {
  const { findChromium } = await import('../dist/node/find-chromium.js');
  const find = () => findChromium().catch(() => undefined);
  const found = await find();
  if (found || process.env.PEEK_CHROMIUM) return found;

  console.error("No Chromium-family browser was found. Downloading Playwright's.");
  // It tries several times, which behind a firewall would take minutes.
  const env = { PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '10000' };
  if (attempt(process.execPath, [PLAYWRIGHT, 'install', '--no-shell', 'chromium'], { env })) {
    const downloaded = await find();
    const lacksLibraries = process.platform === 'linux' && !attempt(downloaded, ['--version']);
    if (lacksLibraries) asRoot(process.execPath, [PLAYWRIGHT, 'install-deps', 'chromium']);
    return downloaded;
  }

  const manager = Object.keys(PACKAGE_MANAGERS).find(isOnPath);
  if (!manager) return undefined;
  console.error(`The download failed. Installing Chromium with ${manager} instead.`);
  for (const args of PACKAGE_MANAGERS[manager]) asRoot(manager, args);
  return find();
}

function asRoot(command, args) {
  if (process.getuid() === 0) return attempt(command, args, { env: { DEBIAN_FRONTEND: 'noninteractive' } });
  console.error(`Running: sudo ${[command, ...args].join(' ')}`);
  // With no terminal to ask for a password in, sudo must fail rather than wait.
  return attempt('sudo', [...(process.stdin.isTTY ? [] : ['--non-interactive']), command, ...args]);
}

function isOnPath(command) {
  const dirs = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin', '/sbin'];
  return dirs.some((dir) => existsSync(join(dir, command)));
}
