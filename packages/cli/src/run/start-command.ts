import { type ChildProcess, spawn, spawnSync } from 'node:child_process';
import crossSpawn from 'cross-spawn';

export interface Started {
  child: ChildProcess;
  /** Sends a signal to the command itself. */
  signal(name: NodeJS.Signals): void;
}

/**
 * Starts a command with its output in pipes. On a terminal it gets a terminal of its own from the system's `script`,
 * so that its colours, keys and buffering are what they would be alone.
 */
export function startCommand([file = '', ...args]: string[], given: NodeJS.ProcessEnv): Started {
  const isTerminal = process.stdin.isTTY && process.stdout.isTTY && process.stderr.isTTY;
  const script = isTerminal ? scriptArguments() : undefined;
  if (!script) {
    const colours = process.stdout.isTTY && !given.NO_COLOR ? { FORCE_COLOR: '1', CLICOLOR_FORCE: '1' } : {};
    const env = { PYTHONUNBUFFERED: '1', ...colours, ...given };
    const child = crossSpawn(file, args, { env, stdio: ['inherit', 'pipe', 'pipe'] });
    // A terminal sends its Ctrl+C to the command too.
    const isSent = (name: string) => (name === 'SIGINT' || name === 'SIGQUIT') && process.stdin.isTTY;
    return { child, signal: (name) => void (isSent(name) || child.kill(name)) };
  }
  const quoted = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;
  const shell = given.SHELL === undefined ? 'unset SHELL' : `SHELL=${quoted(given.SHELL)}`;
  const line = `echo $$ >&3; exec 3>&-; ${shell}; exec ${[file, ...args].map(quoted).join(' ')}`;
  const child = spawn('script', script(line), {
    env: { ...given, SHELL: '/bin/sh' },
    stdio: ['inherit', 'pipe', 'inherit', 'pipe'],
  });
  let pid: number | undefined;
  child.stdio[3]?.once('data', (text) => {
    pid = Number(String(text));
  });
  return {
    child,
    signal(name) {
      try {
        if (pid) process.kill(pid, name);
        else child.kill(name);
      } catch {
        // It has ended already.
      }
    },
  };
}

function scriptArguments(): ((line: string) => string[]) | undefined {
  if (process.platform === 'darwin') return (line) => ['-q', '/dev/null', '/bin/sh', '-c', line];
  const isThere =
    process.platform === 'linux' &&
    spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');
  return isThere ? (line) => ['-qefc', line, '/dev/null'] : undefined;
}
