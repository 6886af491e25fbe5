import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { EXTENSION_ID, HOST_NAME } from '@peek/protocol/extension';
import { writeLauncher } from './launcher';

export interface HostManifest {
  name: string;
  description: string;
  path: string;
  type: 'stdio';
  allowed_origins: string[];
}

export function buildManifest(launcher: string): HostManifest {
  return {
    name: HOST_NAME,
    description: 'Stores what the peek extension records',
    path: launcher,
    type: 'stdio',
    allowed_origins: [`chrome-extension://${EXTENSION_ID}/`],
  };
}

export function installManifests({ userDataDir, peekHome }: { userDataDir: string; peekHome?: string }): {
  launcher: string;
  manifests: string[];
} {
  const launcher = writeLauncher(peekHome);
  const path = join(resolve(userDataDir), 'NativeMessagingHosts', `${HOST_NAME}.json`);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(path, `${JSON.stringify(buildManifest(launcher), null, 2)}\n`);
  return { launcher, manifests: [path] };
}
