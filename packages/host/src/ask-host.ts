import { connect } from 'node:net';
import { PeekError } from '@peek/protocol/errors';
import { hostToClient, type Request } from '@peek/protocol/host-messages';
import { encodeFrame, readFrames } from './framing';

const DEFAULT_TIMEOUT_MS = 15_000;

export interface AskOptions {
  timeoutMs?: number;
  /** Aborting cancels the call in the extension too. */
  signal?: AbortSignal;
}

/** One request over a host's socket. */
export async function askHost(path: string, request: Request, options: AskOptions = {}): Promise<unknown> {
  const { timeoutMs = DEFAULT_TIMEOUT_MS, signal } = options;
  // A socket leaves its listener on a signal, and one call of a tool can ask hundreds of times.
  const socket = connect({ path, signal: signal && AbortSignal.any([signal]) });
  socket.setTimeout(timeoutMs, () =>
    socket.destroy(
      new PeekError(
        'host_timeout',
        `The browser did not answer within ${timeoutMs / 1000} s.`,
        'Try again. If it stays silent, reload the extension at chrome://extensions.',
      ),
    ),
  );
  socket.write(encodeFrame(request));
  try {
    for await (const frame of readFrames(socket)) {
      const { result, problem } = hostToClient.parse(frame);
      if (problem) throw new PeekError(problem.code, problem.message, problem.next, problem.details);
      return result;
    }
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof PeekError) throw error;
  }
  throw new PeekError(
    'host_unreachable',
    "The browser's connection to peek is down.",
    "Check that the browser is running. peek's side panel says what is wrong, and get_status (`peek status`) tests each hop.",
  );
}
