import { PeekError } from '@peek/protocol/errors';
import type { Question } from '@peek/protocol/host-messages';
import type { HostLink } from './host-link';

/** Longer than the host waits for the audit log's lock. */
const TIMEOUT_MS = 25_000;

/** Has the host read or write a file of PEEK_HOME, which the extension cannot. */
export function askHost(host: HostLink, question: Question): Promise<unknown> {
  const id = crypto.randomUUID();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      off();
      reject(
        new PeekError('host_timeout', "peek's host did not answer.", 'Run `peek status` to test the set-up.'),
      );
    }, TIMEOUT_MS);
    const off = host.received.on((message) => {
      if (message.type !== 'answer' || message.id !== id) return;
      off();
      clearTimeout(timer);
      const { result, problem } = message.outcome;
      if (problem) reject(new PeekError(problem.code, problem.message, problem.next));
      else resolve(result);
    });
    host.send({ type: 'question', id, question });
  });
}
