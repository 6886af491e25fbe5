import type { Entry } from '@peek/protocol/entries';
import { later, now, stringify } from './natives';

const SEND_AFTER_MS = 200;
const SEND_AT_CHARS = 512 * 1024;

/** An entry without what the outbox fills in. */
export type Draft<E = Exclude<Entry, { kind: 'asset' | 'dom' }>> = E extends Entry
  ? Omit<E, 'ts' | 'load'> & { ts?: number }
  : never;

/** Gathers entries into batches, in order. */
export class Outbox {
  load = newLoadKey();
  /** In a page that is going away, no timer will fire. */
  urgent = false;
  sentAt = 0;
  private entries: string[] = [];
  private events: string[] = [];
  private eventsFrom = 0;
  private chars = 0;
  private waiting = false;
  private closed = false;

  constructor(private readonly deliver: (entriesJson: string) => void) {}

  add(draft: Draft): void {
    this.sealEvents();
    const json = stringify({ ...draft, ts: draft.ts ?? now(), load: this.load });
    this.entries.push(json);
    this.grow(json.length);
  }

  /** Takes rrweb events as JSON, one a line. */
  addEvents(ts: number, lines: string): void {
    // A batch that is too large to keep must not take an error or a click with it.
    if (lines.length >= SEND_AT_CHARS) this.send();
    if (this.events.length === 0) this.eventsFrom = ts;
    this.events.push(lines);
    this.grow(lines.length);
  }

  send(): void {
    this.sealEvents();
    const { entries } = this;
    this.entries = [];
    this.chars = 0;
    if (entries.length === 0 || this.closed) return;
    this.sentAt = now();
    this.deliver(`[${entries.join(',')}]`);
  }

  beginLoad(): void {
    this.send();
    this.load = newLoadKey();
  }

  close(): void {
    this.send();
    this.closed = true;
  }

  private sealEvents(): void {
    if (this.events.length === 0) return;
    const events = this.events.splice(0).join('\n');
    this.entries.push(stringify({ kind: 'dom', ts: this.eventsFrom, load: this.load, events }));
  }

  private grow(chars: number): void {
    this.chars += chars;
    if (this.urgent || this.chars >= SEND_AT_CHARS) this.send();
    else if (!this.waiting) {
      this.waiting = true;
      later(() => {
        this.waiting = false;
        this.send();
      }, SEND_AFTER_MS);
    }
  }
}

/** `randomUUID` is missing from pages served over plain http. */
function newLoadKey(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join('');
}
