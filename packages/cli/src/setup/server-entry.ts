import { join } from 'node:path';
import type { Machine } from '@peek/host/machine';
import { distPath, peekHomeDir } from '@peek/store/paths';

export type ServerEntry = { command: string; args: string[]; env?: { PEEK_HOME: string } };

/** How an agent starts peek. The paths are absolute, since a desktop app does not have the shell's PATH. */
export function serverEntry({ home }: Machine): ServerEntry {
  const PEEK_HOME = peekHomeDir();
  return {
    command: process.execPath,
    args: [distPath('node', 'peek.js'), 'mcp'],
    ...(PEEK_HOME !== join(home, '.peek') && { env: { PEEK_HOME } }),
  };
}
