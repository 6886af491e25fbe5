import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { distPath, ensurePrivateDir, peekHomeDir } from '@peek/store/paths';

export interface Launcher {
  path: string;
  text: string;
}

/** The script that a browser runs as the host. A browser passes on neither the user's PATH nor PEEK_HOME, so it spells out both. */
export function launcherOf(peekHome = peekHomeDir(), platform = process.platform): Launcher {
  const command = [process.execPath, distPath('node', 'peek.js')];
  if (platform === 'win32') {
    const literal = (text: string): string => text.replaceAll('%', '%%');
    const lines = [
      '@echo off',
      // cmd reads the lines that follow in the console's code page, which would garble a path with accents.
      'chcp 65001 >nul <nul',
      `set "PEEK_HOME=${literal(peekHome)}"`,
      `${command.map((part) => `"${literal(part)}"`).join(' ')} %*`,
    ];
    return { path: join(peekHome, 'native-host.cmd'), text: `${lines.join('\r\n')}\r\n` };
  }
  const quoted = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return {
    path: join(peekHome, 'native-host'),
    text: `#!/bin/sh\nexport PEEK_HOME=${quoted(peekHome)}\nexec ${command.map(quoted).join(' ')} "$@"\n`,
  };
}

export function writeLauncher(peekHome = peekHomeDir()): string {
  const { path, text } = launcherOf(ensurePrivateDir(peekHome));
  writeFileSync(path, text, { mode: 0o700 });
  return path;
}
