import { join } from 'node:path';
import { distPath, peekHomeDir } from '@peek/store/paths';

/** Left to itself, V8 lets tens of megabytes of spent messages pile up, and takes every core to clear them. */
const FRUGAL_HEAP = ['--max-semi-space-size=8', '--single-threaded-gc'];

export interface Launcher {
  path: string;
  text: string;
}

/** The script that a browser runs as the host. A browser has neither the shell's PATH nor its PEEK_HOME, so it spells out both. */
export function launcherOf(peekHome = peekHomeDir(), platform = process.platform): Launcher {
  const command = [process.execPath, ...FRUGAL_HEAP, distPath('node', 'peek.js')];
  if (platform === 'win32') {
    const literal = (text: string): string => text.replaceAll('%', '%%');
    const lines = [
      '@echo off',
      // cmd reads the lines that follow in the console's code page, which would garble a path with accents.
      'chcp 65001 >nul <nul',
      // All profiles share one registration here, so a browser that peek starts names its own home.
      `if not defined PEEK_HOME set "PEEK_HOME=${literal(peekHome)}"`,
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
