import { chmodSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { clientToHost, type Outcome, problemOf, type Request } from '@peek/protocol/host-messages';
import { encodeFrame, readFrames } from './framing';

/** `signal` aborts when the client hangs up. */
type Answer = (request: Request, signal: AbortSignal) => Promise<Outcome>;

/** Listens on a socket that only its owner can open. A connection carries one request. */
export function serveSocket(path: string, answer: Answer): Server {
  const server = createServer((socket) => serveClient(socket, answer));
  return server.listen(path, () => {
    // On Windows only a pipe's owner and administrators can write to it.
    if (process.platform !== 'win32') chmodSync(path, 0o600);
  });
}

async function serveClient(socket: Socket, answer: Answer): Promise<void> {
  const gone = new AbortController();
  socket.on('close', () => gone.abort());
  socket.on('error', () => gone.abort());
  const reply = (outcome: Outcome): void => void socket.end(encodeFrame(outcome));
  try {
    for await (const frame of readFrames(socket.iterator({ destroyOnReturn: false })))
      answer(clientToHost.parse(frame), gone.signal).then(reply);
  } catch (error) {
    reply({ problem: problemOf(error) });
    socket.resume();
  }
}
