import type { PacketQueue } from './packet-queue';

const REASON = "the extension's worker was stopped as a request of the page ended";

/**
 * Chrome drops what it tells a worker that is being stopped, and a short request can fall wholly into that
 * instant. The worker hears of a request before the page does, so it has those before a packet that it acknowledges.
 */
export class UnheardRequests {
  /** By the packet that followed them, when requests began. */
  private readonly unconfirmed = new Map<number, number>();
  private stoppedAt = 0;

  constructor(private readonly queue: PacketQueue) {}

  /** `from` is the earliest start of some requests that have ended, and `to` their earliest end. */
  ended(from: number, to: number): void {
    if (to <= this.stoppedAt) this.queue.addGap(from, REASON, 'network');
    else {
      this.queue.add('[]');
      this.unconfirmed.set(this.queue.seq, from);
    }
  }

  acknowledge(seq: number): void {
    for (const packet of this.unconfirmed.keys()) if (packet <= seq) this.unconfirmed.delete(packet);
  }

  workerStopped(): void {
    this.stoppedAt = Date.now();
    const [from] = this.unconfirmed.values();
    this.unconfirmed.clear();
    if (from) this.queue.addGap(from, REASON, 'network');
  }
}
