import { disarmEvents } from '@peek/injected/replay/disarm-events';
import type { LoadView, Overview, Stretch } from '@peek/protocol/viewer-calls';
import { EventType, type eventWithTime, IncrementalSource } from '@rrweb/types';
import type { Ask } from '../data/ask';
import { Assets } from './assets';
import { localizeEvents } from './localize-events';

const MAX_KEPT = 8;

/** A stretch, with the load that it is of. */
export type Take = Stretch & { of: LoadView };

/** Fetches a session's events one stretch at a time, and keeps the last few. */
export class Reel {
  private readonly assets: Assets;
  private readonly takes: Take[];
  private readonly kept = new Map<Take, Promise<eventWithTime[]>>();

  constructor(
    private readonly ask: Ask,
    readonly overview: Overview,
  ) {
    this.assets = new Assets(ask, overview);
    // A page that came back from the page cache is listed again.
    const loads = new Map(overview.loads.map((load) => [load.load, load]));
    this.takes = [...loads.values()]
      .flatMap((of) => of.stretches.map((stretch) => ({ ...stretch, of })))
      .sort((a, b) => a.from - b.from);
  }

  /** What the tab showed at `ts`. As in a browser, a page stays until the next one is ready. */
  topAt(ts: number): Take | undefined {
    return this.takes.findLast(({ of, from }) => of.top && from <= ts) ?? this.topAfter(ts);
  }

  topAfter(ts: number): Take | undefined {
    return this.takes.find(({ of, from }) => of.top && from > ts);
  }

  /** What each separately recorded frame of a load showed at `ts`, by the frame's node. */
  framesAt(load: number, ts: number): [node: number, take: Take][] {
    const rows = this.overview.frames.filter((frame) => frame.load === load && frame.ts <= ts);
    return [...new Map(rows.map(({ node, child }) => [node, child]))].flatMap(([node, child]) => {
      const take = this.takes.findLast(({ of, from }) => of.load === child && from <= ts);
      return take ? [[node, take]] : [];
    });
  }

  addressAt(ts: number): string {
    const { addresses } = this.overview;
    return (addresses.findLast((address) => address.ts <= ts) ?? addresses[0])?.url ?? '';
  }

  /** They are harmless and need no network. They are shared, so a replayer is given a copy. */
  events(take: Take): Promise<eventWithTime[]> {
    const events = this.kept.get(take) ?? this.fetch(take);
    this.kept.delete(take);
    this.kept.set(take, events);
    events.catch(() => this.kept.delete(take));
    for (const old of [...this.kept.keys()].slice(0, -MAX_KEPT)) this.kept.delete(old);
    return events;
  }

  release(): void {
    this.assets.release();
  }

  private async fetch({ of, from, to }: Take): Promise<eventWithTime[]> {
    const all = await this.ask('events', { session: this.overview.info.id, load: of.load, to });
    const events = (all as eventWithTime[]).filter(isReplayed);
    disarmEvents(events);
    const meta = events.find((event) => event.type === EventType.Meta);
    await localizeEvents(events, this.assets, meta?.data.href ?? this.addressAt(from));
    return events;
  }
}

/** rrweb replays drawing on a canvas by calling, in the viewer's own window, whichever constructor an event names. */
function isReplayed(event: eventWithTime): boolean {
  if (event.type !== EventType.IncrementalSnapshot)
    return event.type === EventType.Meta || event.type === EventType.FullSnapshot;
  return event.data.source !== IncrementalSource.CanvasMutation;
}
