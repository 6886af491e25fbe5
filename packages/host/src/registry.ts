import { execFileSync, spawnSync } from 'node:child_process';
import { HOST_NAME } from '@peek/protocol/extension';

/** On Windows a browser finds a host's manifest through the default value of this key. */
export function hostKey(browserKey: string): string {
  return `HKCU\\Software\\${browserKey}\\NativeMessagingHosts\\${HOST_NAME}`;
}

export function readRegistry(key: string): string | undefined {
  const { stdout } = spawnSync('reg', ['query', key, '/ve'], { encoding: 'utf8', windowsHide: true });
  return /REG_SZ\s+(.+\S)/.exec(stdout ?? '')?.[1];
}

/** Without a value, deletes the key. */
export function writeRegistry(key: string, value: string | undefined): void {
  const args = value === undefined ? ['delete', key] : ['add', key, '/ve', '/t', 'REG_SZ', '/d', value];
  execFileSync('reg', [...args, '/f'], { stdio: 'pipe', windowsHide: true });
}
