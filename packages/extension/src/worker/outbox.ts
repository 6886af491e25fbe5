import type { BatchMessage, EndMessage } from '@peek/protocol/host-messages';
import type { Disk } from './disk';
import { Signal } from './signal';

/** Enough to keep the host busy. More would only pile up inside Chrome when the host stalls. */
const IN_FLIGHT_CHARS = 2_000_000;

interface Item {
  n: number;
  json: string;
}

/** The messages that the host has not acknowledged, in order. */
export class Outbox {
  readonly changed = new Signal();
  /** Counted in characters. */
  size = 0;
  private items: Item[] = [];
  private last = 0;
  /** A batch leaves only once it is on disk, or a restarted worker would use its number for another. */
  private released = 0;
  private sent = 0;
  private inFlight = 0;

  constructor(private readonly disk: Disk) {}

  async load(): Promise<void> {
    this.items = await this.disk.read<Item>('outbox');
    this.size = this.items.reduce((size, item) => size + item.json.length, 0);
    this.last = this.released = this.items.at(-1)?.n ?? 0;
  }

  get count(): number {
    return this.items.length;
  }

  add(message: Omit<BatchMessage, 'n'> | Omit<EndMessage, 'n'>): void {
    const n = ++this.last;
    const item = { n, json: JSON.stringify({ ...message, n }) };
    this.items.push(item);
    this.size += item.json.length;
    this.disk.put('outbox', n, item);
  }

  release(): void {
    this.released = this.last;
    this.changed.emit();
  }

  /** The next message to send, if one is due. */
  take(): string | undefined {
    const item = this.items[this.sent];
    if (!item || item.n > this.released || this.inFlight >= IN_FLIGHT_CHARS) return undefined;
    this.sent++;
    this.inFlight += item.json.length;
    return item.json;
  }

  /** The host answers in order. */
  acknowledge(n: number): void {
    const [item] = this.items;
    if (item?.n !== n) return;
    this.items.shift();
    this.sent--;
    this.inFlight -= item.json.length;
    this.size -= item.json.length;
    this.disk.delete('outbox', n);
    this.changed.emit();
  }

  /** A new host gets everything again. */
  rewind(): void {
    this.sent = 0;
    this.inFlight = 0;
  }

  /** Resolves once all that is here now is stored. */
  delivered(timeoutMs: number): Promise<boolean> {
    const { last } = this;
    const done = (): boolean => (this.items[0]?.n ?? Infinity) > last;
    return this.changed.until(done, timeoutMs).then(done);
  }
}
