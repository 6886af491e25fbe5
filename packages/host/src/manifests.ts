import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { EXTENSION_ID, HOST_NAME } from '@peek/protocol/extension';
import { ensurePrivateDir, peekHomeDir } from '@peek/store/paths';
import { type HostLookup, installedBrowsers, REGISTRY_KEYS } from './browsers';
import { launcherOf } from './launcher';
import { thisMachine } from './machine';
import { hostKey, readRegistry, writeRegistry } from './registry';

export interface HostManifest {
  name: string;
  description: string;
  path: string;
  type: 'stdio';
  allowed_origins: string[];
}

export interface ManifestOptions {
  /** One profile folder, as given to `--user-data-dir`, instead of every installed browser. */
  userDataDir?: string;
  /** Where the host keeps its recordings. Defaults to `PEEK_HOME`. */
  peekHome?: string;
}

/** Where one browser's manifest goes and, on Windows, the key that points at it. */
export interface Registration {
  browser: string;
  manifest: string;
  registryKey?: string;
}

/**
 * The native messaging manifest that lets peek's extension, and no other, start `launcher`.
 * @public
 */
export function buildManifest(launcher: string = launcherOf().path): HostManifest {
  return {
    name: HOST_NAME,
    description: 'Stores what the peek extension records',
    path: launcher,
    type: 'stdio',
    allowed_origins: [`chrome-extension://${EXTENSION_ID}/`],
  };
}

export function manifestText(launcher: string): string {
  return `${JSON.stringify(buildManifest(launcher), null, 2)}\n`;
}

export function registrations(
  { userDataDir, peekHome = peekHomeDir() }: ManifestOptions = {},
  machine = thisMachine(),
): Registration[] {
  const file = `${HOST_NAME}.json`;
  const lookups = userDataDir ? [profileLookup(userDataDir, machine.platform)] : installedBrowsers(machine);
  const all = lookups.flatMap(({ name, dirs, registryKeys }): Registration[] => [
    ...dirs.map((dir) => ({ browser: name, manifest: join(dir, 'NativeMessagingHosts', file) })),
    ...registryKeys.map((key) => ({
      browser: name,
      manifest: join(peekHome, file),
      registryKey: hostKey(key),
    })),
  ]);
  const placeOf = ({ registryKey, manifest }: Registration): string => registryKey ?? manifest;
  return all.filter((one, index) => all.findIndex((other) => placeOf(other) === placeOf(one)) === index);
}

/** Writes the launcher, and registers it with every installed browser or with one profile. */
export function installManifests(options: ManifestOptions = {}): { launcher: string; manifests: string[] } {
  const peekHome = ensurePrivateDir(resolve(options.peekHome ?? peekHomeDir()));
  const launcher = launcherOf(peekHome);
  writeFileSync(launcher.path, launcher.text, { mode: 0o700 });
  const targets = registrations({ ...options, peekHome });
  for (const { manifest, registryKey } of targets) {
    mkdirSync(dirname(manifest), { recursive: true, mode: 0o700 });
    writeFileSync(manifest, manifestText(launcher.path), { mode: 0o600 });
    // All profiles share the registry, so a throw-away one must not take over a registration that works.
    if (registryKey && !(options.userDataDir && existsSync(readRegistry(registryKey) ?? '')))
      writeRegistry(registryKey, manifest);
  }
  return { launcher: launcher.path, manifests: [...new Set(targets.map(({ manifest }) => manifest))] };
}

function profileLookup(userDataDir: string, platform: NodeJS.Platform): HostLookup {
  const name = 'Browser profile';
  return platform === 'win32'
    ? { name, dirs: [], registryKeys: REGISTRY_KEYS }
    : { name, dirs: [resolve(userDataDir)], registryKeys: [] };
}
