import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { configDir, type Machine, windowsLocalDir } from './machine';

interface KnownBrowser {
  name: string;
  /** Its own folder first, then any other in which it looks for hosts. */
  darwin: string[];
  linux?: string[];
  /** Its folder under `%LOCALAPPDATA%`, and the registry keys in which it looks for hosts. */
  win32?: { dir: string; keys: string[] };
  command?: string;
  snap?: string;
  flatpak?: string;
}

const CHROME_KEY = 'Google\\Chrome';

const BROWSERS: KnownBrowser[] = [
  {
    name: 'Google Chrome',
    darwin: ['Google/Chrome'],
    linux: ['google-chrome'],
    win32: { dir: 'Google/Chrome', keys: [CHROME_KEY] },
    command: 'google-chrome',
    flatpak: 'com.google.Chrome',
  },
  {
    name: 'Chromium',
    darwin: ['Chromium'],
    linux: ['chromium'],
    win32: { dir: 'Chromium', keys: ['Chromium'] },
    command: 'chromium',
    snap: 'chromium',
    flatpak: 'org.chromium.Chromium',
  },
  {
    name: 'Microsoft Edge',
    darwin: ['Microsoft Edge'],
    linux: ['microsoft-edge'],
    win32: { dir: 'Microsoft/Edge', keys: ['Microsoft\\Edge'] },
    command: 'microsoft-edge',
    flatpak: 'com.microsoft.Edge',
  },
  {
    name: 'Brave Browser',
    darwin: ['BraveSoftware/Brave-Browser', 'Google/Chrome'],
    linux: ['BraveSoftware/Brave-Browser'],
    win32: { dir: 'BraveSoftware/Brave-Browser', keys: ['BraveSoftware\\Brave-Browser', CHROME_KEY] },
    command: 'brave-browser',
    snap: 'brave',
    flatpak: 'com.brave.Browser',
  },
  {
    name: 'Vivaldi',
    darwin: ['Vivaldi'],
    linux: ['vivaldi'],
    win32: { dir: 'Vivaldi', keys: [CHROME_KEY] },
    command: 'vivaldi',
    snap: 'vivaldi',
    flatpak: 'com.vivaldi.Vivaldi',
  },
  { name: 'Arc', darwin: ['Arc/User Data'] },
];

/** Where a browser looks for hosts: in folders or, on Windows, under registry keys. */
export interface HostLookup {
  name: string;
  dirs: string[];
  registryKeys: string[];
}

export const REGISTRY_KEYS = [...new Set(BROWSERS.flatMap(({ win32 }) => win32?.keys ?? []))];

/** Those that have a profile, or are installed and have not been started yet. */
export function installedBrowsers(machine: Machine): HostLookup[] {
  return BROWSERS.flatMap(({ name, darwin, linux = [], win32, command }): HostLookup[] => {
    if (machine.platform === 'win32') {
      const found = win32 && existsSync(join(windowsLocalDir(machine), win32.dir));
      return found ? [{ name, dirs: [], registryKeys: win32.keys }] : [];
    }
    const onMac = machine.platform === 'darwin';
    const dirs = (onMac ? darwin : linux).map((dir) => join(configDir(machine), dir));
    const programs = onMac
      ? ['/', machine.home].map((root) => join(root, 'Applications', `${name}.app`))
      : unconfinedPath(machine).flatMap((dir) => (command ? [join(dir, command)] : []));
    const found = [...dirs.slice(0, 1), ...programs].some((path) => existsSync(path));
    return found ? [{ name, dirs, registryKeys: [] }] : [];
  });
}

/** Snap and Flatpak browsers run in a sandbox, from which they cannot start the host. */
export function confinedBrowsers({ platform, home }: Machine): { name: string; path: string }[] {
  if (platform !== 'linux') return [];
  return BROWSERS.flatMap(({ name, snap, flatpak }) => [
    ...(snap ? [{ name: `${name} (Snap)`, path: join(home, 'snap', snap) }] : []),
    ...(flatpak ? [{ name: `${name} (Flatpak)`, path: join(home, '.var', 'app', flatpak) }] : []),
  ]).filter(({ path }) => existsSync(path));
}

function unconfinedPath({ env }: Machine): string[] {
  return (env.PATH ?? '').split(delimiter).filter((dir) => dir && !dir.includes('/snap/'));
}
