import { asCheckpoint } from '@peek/protocol/checkpoint';
import type { Entry } from '@peek/protocol/entries';
import { clip, collapseSpace } from '@peek/protocol/text';
import { DEFAULT_VIEWPORT } from '@peek/protocol/viewport';
import type { eventWithTime } from '@rrweb/types';
import { textContent } from '../dom/fields';
import { LoadDom } from '../dom/load-dom';
import { EVENT } from '../dom/rrweb-codes';
import { toSnapshot } from '../dom/to-snapshot';
import { ActionsFromEvents } from './actions-from-events';
import { createEventMask } from './mask';
import { rowsFromPlugins } from './rows-from-plugins';

/** A checkpoint is added once the changes outweigh both this and the last snapshot. */
const MIN_CHANGES_CHARS = 512 * 1024;

/** Turns another tool's rrweb events, given in order, into what peek's own recorder would have sent. */
export class EntriesFromEvents {
  /** The address of the first page. */
  firstUrl: string | undefined;
  snapshots = 0;
  private loads = 1;
  private dom = new LoadDom(1);
  private mask = createEventMask();
  private readonly actions = new ActionsFromEvents();
  private entries: Entry[] = [];
  private lines: string[] = [];
  private linesFrom = 0;
  private url: string | undefined;
  private rawUrl: unknown;
  private title = '';
  private lastType: number | undefined;
  private pageBegan = false;
  private requests = 0;
  private snapshotChars = 0;
  private changeChars = 0;

  add(unmasked: eventWithTime): void {
    const { type, timestamp: ts } = unmasked;
    if (type === EVENT.domContentLoaded || type === EVENT.load) this.pageBegan = true;
    if (type === EVENT.meta) this.beginLoadIfNew(unmasked.data?.href);
    const event = this.mask({ type, data: unmasked.data, timestamp: ts } as eventWithTime);
    this.entries.push(
      ...this.actions.see(event, this.dom, this.load),
      ...rowsFromPlugins(event, this.load, () => `r${++this.requests}`),
    );
    this.dom.apply(event);
    const size = this.write(event);
    this.lastType = type;

    if (type === EVENT.fullSnapshot) this.noteSnapshot(ts, size);
    else if (type === EVENT.incremental) this.changeChars += size;
    if (this.changeChars > Math.max(this.snapshotChars, MIN_CHANGES_CHARS) && type === EVENT.incremental) {
      this.snapshotChars = toSnapshot(this.dom, ts).reduce(
        (sum, added) => sum + this.write(asCheckpoint(added)),
        0,
      );
      this.changeChars = 0;
    }
    this.noteTitle(ts);
  }

  /** The entries so far. With `isLast`, also those that a later event could have extended. */
  take(isLast = false): Entry[] {
    // A Meta waits for its FullSnapshot.
    if (isLast || this.lastType !== EVENT.meta) this.closeLines();
    return this.entries.splice(0).concat(isLast ? this.actions.close() : []);
  }

  private get load(): string {
    return `load-${this.loads}`;
  }

  /** A snapshot at the same address, with no sign of a page starting, is a periodic one and no navigation. */
  private beginLoadIfNew(href: unknown): void {
    const isNew = this.url !== undefined && (this.pageBegan || href !== this.rawUrl);
    this.pageBegan = false;
    this.rawUrl = href;
    if (!isNew) return;
    this.closeLines();
    this.entries.push(...this.actions.close());
    this.dom = new LoadDom(++this.loads);
    this.mask = createEventMask();
    this.url = undefined;
    this.title = '';
  }

  private noteSnapshot(ts: number, size: number): void {
    this.snapshots++;
    this.snapshotChars = size;
    this.changeChars = 0;
    if (this.url !== undefined) return;
    const { href, width, height } = this.dom.meta;
    this.url = clip(href, 8_000);
    this.firstUrl ??= this.url;
    const viewport = width > 0 && height > 0 ? { width, height } : DEFAULT_VIEWPORT;
    this.entries.push({
      kind: 'load',
      ts,
      load: this.load,
      url: this.url,
      top: true,
      how: 'navigate',
      viewport,
    });
  }

  private noteTitle(ts: number): void {
    const title = ['html', 'head', 'title'].reduce(
      (parent, tag) => parent?.children.find((child) => child.tag === tag),
      this.dom.root,
    );
    const text = title ? clip(collapseSpace(textContent(title)), 1_000) : '';
    if (!text || text === this.title) return;
    this.title = text;
    this.entries.push({ kind: 'title', ts, load: this.load, title: text });
  }

  private write(event: eventWithTime): number {
    const line = JSON.stringify(event);
    if (this.lines.push(line) === 1) this.linesFrom = event.timestamp;
    return line.length;
  }

  private closeLines(): void {
    if (this.lines.length > 0)
      this.entries.push({ kind: 'dom', ts: this.linesFrom, load: this.load, events: this.lines.join('\n') });
    this.lines = [];
  }
}
