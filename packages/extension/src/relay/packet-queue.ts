import type { EntryOf } from '@peek/protocol/entries';
import type { Packet } from './messages';

const MAX_HELD_CHARS = 32_000_000;
/** Under the 64 MiB that Chrome lets one message carry. */
const MAX_MESSAGE_BYTES = 64_000_000;

/** A page's packets, from when they are made until the worker has them on disk. */
export class PacketQueue {
  packets: Packet[] = [];
  /** Of the last packet made. */
  seq = 0;
  secretApp: string | undefined;
  /** Goes on each packet made. */
  unmaskedSince: number | undefined;
  private droppingSince: number | undefined;

  constructor(
    private readonly send: (packet: Packet) => void,
    private readonly onResume: () => void,
  ) {}

  add(entries: string): void {
    if (this.droppingSince) return;
    if (entries.length > MAX_HELD_CHARS || !fitsMessage(entries)) {
      // Starting again would only make the same snapshot again.
      this.addGap(Date.now(), 'the page is too large to record');
    } else if (
      this.packets.reduce((held, kept) => held + kept.entries.length, entries.length) > MAX_HELD_CHARS
    ) {
      this.droppingSince = Date.now();
    } else {
      const packet = {
        seq: ++this.seq,
        entries,
        secretApp: this.secretApp,
        unmaskedSince: this.unmaskedSince,
      };
      this.packets.push(packet);
      this.send(packet);
    }
  }

  acknowledge(seq: number): void {
    this.packets = this.packets.filter((packet) => packet.seq > seq);
    const since = this.droppingSince;
    if (!since || this.packets.length > 0) return;
    this.droppingSince = undefined;
    this.addGap(since, 'the page recorded faster than the extension could keep');
    this.onResume();
  }

  addGap(ts: number, reason: string, missing: EntryOf<'gap'>['missing'] = 'all'): void {
    const gap: EntryOf<'gap'> = { kind: 'gap', ts, to: Date.now(), missing, reason };
    this.add(JSON.stringify([gap]));
  }
}

/** Escaped again and in UTF-8, a character of JSON takes up to three bytes. */
function fitsMessage(entries: string): boolean {
  return (
    entries.length * 3 <= MAX_MESSAGE_BYTES || new Blob([JSON.stringify(entries)]).size <= MAX_MESSAGE_BYTES
  );
}
