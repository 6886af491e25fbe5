import { clip } from '@peek/protocol/text';
import { isRunning } from '@peek/store/hosts';
import { ServerLog } from '@peek/store/server-log';
import type { Finding } from './hop';

export function testDevServers(): Finding {
  const runs = (ServerLog.read((log) => log.runsAt(Date.now())) ?? []).filter(({ pid }) => isRunning(pid));
  const named = runs.map(
    ({ dir, ports }) => `${clip(dir, 100)}${ports[0] ? ` (port ${ports.slice(0, 3).join(', ')})` : ''}`,
  );
  return runs.length > 0
    ? { state: 'ok', detail: `Under \`peek run\`: ${named.join(', ')}.` }
    : {
        state: 'ok',
        detail: "No server's output is being kept. For that, start it with `peek run -- COMMAND`.",
      };
}
