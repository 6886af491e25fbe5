import { PeekError } from '@peek/protocol/errors';
import type { Ref } from '@peek/protocol/ref';
import type { Recording } from '@peek/store/recording';
import type { DomNode } from './dom-node';
import type { LoadDom } from './load-dom';
import { noSnapshot } from './no-snapshot';
import { Playback } from './playback';

/** The page at one moment, with the frames that were recorded apart from it put in their places. */
export interface Dom {
  ts: number;
  url: string;
  root: DomNode;
  top: LoadDom;
  /** The top document's load and those of its frames, by number. */
  loads: Map<number, LoadDom>;
}

export function domAt(recording: Recording, ts: number = recording.info.lastAt): Dom {
  return new DomReader(recording).at(ts);
}

/** The page at a moment, unless the recording does not show it. */
export function knownDom(reader: DomReader, ts: number): Dom | undefined {
  try {
    return reader.at(ts);
  } catch (error) {
    if (error instanceof PeekError && error.code === 'no_snapshot') return undefined;
    throw error;
  }
}

export function nodeOf(dom: Dom, { load, node }: Ref): DomNode | undefined {
  return dom.loads.get(load)?.node(node);
}

/** Reads many moments of one recording, cheaply when they come in order. Each call changes the nodes of the one before. */
export class DomReader {
  private playbacks = new Map<number, Playback>();

  constructor(private readonly recording: Recording) {}

  /** Throws `no_snapshot` for a moment at which the DOM is not known. */
  at(ts: number): Dom {
    const { recording } = this;
    const earlier = this.playbacks;
    this.playbacks = new Map();
    const seek = (load: number): LoadDom => {
      const playback = earlier.get(load) ?? new Playback(recording, load);
      this.playbacks.set(load, playback);
      return playback.seek(ts);
    };
    const load = recording.loadAt(ts);
    const top = load && seek(load.load);
    if (!top?.root) throw noSnapshot(recording, ts);

    const loads = new Map([[top.load, top]]);
    const links = recording.rows('frame', { from: load?.ts, to: ts, newestFirst: true });
    for (const parent of loads.values()) {
      const shown = new Set<number>();
      for (const link of links) {
        const frame = link.load === parent.load && !shown.has(link.node) ? parent.node(link.node) : undefined;
        if (!frame || loads.has(link.child)) continue;
        shown.add(link.node);
        const child = seek(link.child);
        loads.set(link.child, child);
        if (child.root) frame.setInner(child.root);
      }
    }
    return { ts, url: recording.urlAt(ts) ?? top.meta.href, root: top.root, top, loads };
  }
}
