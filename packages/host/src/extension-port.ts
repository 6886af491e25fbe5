import type { HostToWorker, Outcome, Request } from '@peek/protocol/host-messages';
import { splitMessage } from '@peek/protocol/message-parts';
import { encodeFrame } from './framing';

/** The host's sending end of the native port, and the calls that await a reply over it. */
export class ExtensionPort {
  private readonly waiting = new Map<number, (outcome: Outcome) => void>();
  private lastId = 0;

  constructor(private readonly output: NodeJS.WritableStream) {}

  send(message: HostToWorker): void {
    for (const part of splitMessage(JSON.stringify(message))) this.output.write(encodeFrame(part));
  }

  call(request: Request, signal: AbortSignal): Promise<Outcome> {
    const id = ++this.lastId;
    signal.addEventListener('abort', () => {
      if (this.waiting.delete(id)) this.send({ type: 'cancel', id });
    });
    return new Promise((resolve) => {
      this.waiting.set(id, resolve);
      this.send({ type: 'call', id, request });
    });
  }

  settle(id: number, outcome: Outcome): void {
    this.waiting.get(id)?.(outcome);
    this.waiting.delete(id);
  }
}
