import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { PeekError } from '@peek/protocol/errors';

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
];
const MAC_APPS = ['Chromium', 'Google Chrome', 'Microsoft Edge', 'Brave Browser'];
const WINDOWS_PROGRAMS = [
  'Chromium/Application/chrome.exe',
  'Google/Chrome/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
  'BraveSoftware/Brave-Browser/Application/brave.exe',
];

/** `PEEK_CHROMIUM`, then PATH, then the usual places, then the one that Playwright downloads. */
export async function findChromium(): Promise<string> {
  const { PEEK_CHROMIUM, PATH = '', LOCALAPPDATA, PROGRAMFILES } = process.env;
  if (PEEK_CHROMIUM) {
    if (existsSync(PEEK_CHROMIUM)) return PEEK_CHROMIUM;
    throw new PeekError(
      'no_browser',
      `PEEK_CHROMIUM names ${PEEK_CHROMIUM}, which does not exist.`,
      "Set it to the browser's executable, or unset it.",
    );
  }
  const windowsRoots = [LOCALAPPDATA, PROGRAMFILES, process.env['PROGRAMFILES(X86)']].filter(
    (root) => root !== undefined,
  );
  const installed = [
    ...COMMANDS.flatMap((command) =>
      [...PATH.split(delimiter).filter(Boolean), '/usr/bin'].map((dir) => join(dir, command)),
    ),
    ...MAC_APPS.flatMap((app) =>
      ['/', homedir()].map((root) => join(root, 'Applications', `${app}.app/Contents/MacOS`, app)),
    ),
    ...WINDOWS_PROGRAMS.flatMap((program) => windowsRoots.map((root) => join(root, program))),
  ].find((path) => existsSync(path) && !isSnap(path));
  const found = installed ?? (await import('playwright-core')).chromium.executablePath();
  if (existsSync(found)) return found;
  throw new PeekError(
    'no_browser',
    "No Chromium-family browser was found. A Snap does not count: its sandbox keeps it from peek's files.",
    'Install Chrome or Chromium, run `npx playwright-core install chromium`, or set PEEK_CHROMIUM to a browser.',
  );
}

/** On Ubuntu, `chromium-browser` is a short script that starts the Snap. */
function isSnap(path: string): boolean {
  const isScript = statSync(path).size < 10_000;
  return path.includes('/snap/bin/') || (isScript && readFileSync(path, 'utf8').includes('/snap/bin/'));
}
