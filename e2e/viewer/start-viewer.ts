import { spawn } from 'node:child_process';
import { PEEK } from '../fixtures/cli';

/** A running `peek view --json`. */
export async function startViewer(home, args = []) {
  const child = spawn(process.execPath, [PEEK, 'view', ...args, '--json'], {
    env: home.env,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let printed = '';
  for await (const text of child.stdout) {
    printed += text;
    if (printed.endsWith('}\n')) break;
  }
  const { url, sessionId } = JSON.parse(printed);
  return {
    url,
    sessionId,
    /** The link to a session, a moment or a row. */
    link: (place) => `${url.split('#')[0]}#${new URLSearchParams(place)}`,
    stop: () => child.kill(),
  };
}
