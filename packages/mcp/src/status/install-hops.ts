import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { confinedBrowsers } from '@peek/host/browsers';
import { launcherOf } from '@peek/host/launcher';
import { thisMachine } from '@peek/host/machine';
import { manifestText, type Registration, registrations } from '@peek/host/manifests';
import { readReceipt } from '@peek/host/receipt';
import { readRegistry } from '@peek/host/registry';
import { messageOf } from '@peek/protocol/errors';
import { VERSION } from '@peek/protocol/version';
import { ownProfileDir } from '@peek/store/paths';
import type { Finding } from './hop';

const LAUNCHER_TIMEOUT_MS = 20_000;

/** Starts the launcher as a browser would, without the shell's PATH. */
export async function testLauncher(connected: boolean): Promise<Finding> {
  const { path } = launcherOf();
  const remedy = 'Run `peek init`.';
  if (!existsSync(path))
    return { state: connected ? 'warning' : 'down', detail: `${path} has not been written.`, remedy };
  const onWindows = process.platform === 'win32';
  try {
    const { stdout } = await promisify(execFile)(onWindows ? `"${path}"` : path, ['--version'], {
      shell: onWindows,
      env: { ...process.env, PATH: onWindows ? process.env.PATH : '' },
      timeout: LAUNCHER_TIMEOUT_MS,
    });
    if (stdout.trim() === VERSION) return { state: 'ok', detail: `${path} starts peek ${VERSION}.` };
    return { state: 'warning', detail: `${path} starts another version of peek.`, remedy };
  } catch (error) {
    const reason = messageOf(error).split('\n').filter(Boolean).slice(0, 2).at(-1);
    return {
      state: 'down',
      detail: `${path} does not start, as happens when Node or peek has moved: ${reason}`,
      remedy,
    };
  }
}

/** A browser that is connected has found the host, even through a manifest that peek does not know of. */
export function testRegistration(connected: boolean): Finding {
  const installed = registrations();
  const profiles = [...readReceipt().userDataDirs, ownProfileDir()].flatMap((userDataDir) =>
    registrations({ userDataDir }).map((one) => ({ ...one, browser: userDataDir })),
  );
  const namesOf = (list: Registration[]): string =>
    [...new Set(list.map(({ browser }) => browser))].join(', ');
  const registered = namesOf([...installed, ...profiles].filter(isRegistered));
  if (registered || connected) {
    const missing = namesOf(installed.filter((one) => !isRegistered(one)));
    const detail = `The host is registered with ${registered || 'the connected browser'}`;
    return { state: 'ok', detail: missing ? `${detail}; \`peek init\` would add ${missing}.` : `${detail}.` };
  }
  const [confined] = confinedBrowsers(thisMachine());
  if (confined && installed.length === 0) {
    return {
      state: 'down',
      detail: `${confined.name} runs in a sandbox, from which it cannot start the host.`,
      remedy: 'Install a browser from a .deb or .rpm package, then run `peek init`.',
    };
  }
  return { state: 'down', detail: 'No browser has a manifest for this host.', remedy: 'Run `peek init`.' };
}

function isRegistered({ manifest, registryKey }: Registration): boolean {
  if (registryKey && readRegistry(registryKey) !== manifest) return false;
  return existsSync(manifest) && readFileSync(manifest, 'utf8') === manifestText(launcherOf().path);
}
