import { homedir } from 'node:os';
import { join } from 'node:path';

/** What decides where other programs keep their files. */
export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

export function thisMachine(): Machine {
  return { platform: process.platform, home: homedir(), env: process.env };
}

/** Where desktop programs keep their settings. */
export function configDir(machine: Machine): string {
  if (machine.platform === 'darwin') return join(machine.home, 'Library', 'Application Support');
  if (machine.platform === 'win32') return machine.env.APPDATA || join(machine.home, 'AppData', 'Roaming');
  return machine.env.XDG_CONFIG_HOME || join(machine.home, '.config');
}

export function windowsLocalDir({ env, home }: Machine): string {
  return env.LOCALAPPDATA || join(home, 'AppData', 'Local');
}
