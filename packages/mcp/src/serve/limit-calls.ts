import { PeekError } from '@peek/protocol/errors';
import { plural } from '@peek/protocol/text';
import type { Reply, Tool } from '../tool';
import type { Settings } from './settings';

/** These give room back, or tell why there is none. */
const ALWAYS_RUN = ['close_session', 'get_status'];

/** The same tools, within the server's limits on a call's time and on calls at once. `shutdown` fails those that run. */
export function limitCalls(
  tools: readonly Tool[],
  { maxCalls, callSeconds }: Settings['limits'],
  shutdown: AbortSignal,
): Tool[] {
  const running = new Set<(error: PeekError) => void>();
  shutdown.addEventListener('abort', () => {
    const next = 'Try again shortly. Its sessions are gone, so open a new one.';
    for (const fail of running) fail(new PeekError('shutting_down', 'This server is shutting down.', next));
  });
  return tools.map((tool) => ({
    ...tool,
    timeoutMs: callSeconds * 1_000,
    async run(args, call) {
      if (running.size >= maxCalls && !ALWAYS_RUN.includes(tool.name))
        throw new PeekError(
          'too_many_calls',
          `This server is at its limit of ${plural(maxCalls, 'call')} at once (PEEK_MAX_CALLS).`,
          'Try again shortly.',
        );
      return new Promise<Reply>((resolve, reject) => {
        running.add(reject);
        const leave = (): void => void running.delete(reject);
        // A call on a page that hangs may never end by itself.
        call.signal.addEventListener('abort', leave);
        tool.run(args, call).finally(leave).then(resolve, reject);
      });
    },
  }));
}
