import { noSnapshot } from '@peek/analysis/dom/no-snapshot';
import type { RecordedDocument } from '@peek/injected/replay/rebuild-document';
import { DEFAULT_VIEWPORT, MAX_SIDE, type Viewport } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import { EventType, IncrementalSource } from '@rrweb/types';
import type { Page } from 'playwright-core';

export interface Moment {
  document: RecordedDocument;
  url: string;
  viewport: Viewport;
  media: NonNullable<Parameters<Page['emulateMedia']>[0]>;
}

/** All that a replay needs from a recording, but for its assets. */
export function readMoment(recording: Recording, ts: number): Moment {
  const top = recording.loadAt(ts);
  const keys = new Map([...recording.loadNumbers()].map(([key, load]) => [load, key]));

  const read = (load: number): RecordedDocument | undefined => {
    const key = keys.get(load);
    // A page can forge `frame` rows that form a loop.
    keys.delete(load);
    const events = key === undefined ? [] : recording.eventsAt(load, ts);
    if (key === undefined || !events.some(({ type }) => type === EventType.FullSnapshot)) return undefined;
    const shown = new Map(recording.rows('frame', { load, to: ts }).map(({ node, child }) => [node, child]));
    const frames = [...shown].flatMap(([node, child]) => {
      const document = read(child);
      return document ? [{ node, document }] : [];
    });
    return { key, load, events, frames };
  };

  const document = top && read(top.load);
  if (!top || !document) throw noSnapshot(recording, ts);
  const { environment } = recording.last('start', { load: top.load }) ?? {};
  return {
    document,
    url: recording.urlAt(ts) ?? top.url,
    viewport: lastViewport(document, top.viewport),
    media: {
      colorScheme: top.colorScheme ?? 'light',
      reducedMotion: environment?.reducedMotion ? 'reduce' : 'no-preference',
      forcedColors: environment?.forcedColors ? 'active' : 'none',
      contrast: environment?.moreContrast ? 'more' : 'no-preference',
    },
  };
}

function lastViewport({ events }: RecordedDocument, atLoad: Viewport): Viewport {
  const sizes = events.flatMap((event): Viewport[] => {
    if (event.type === EventType.Meta) return [event.data];
    if (event.type !== EventType.IncrementalSnapshot) return [];
    return event.data.source === IncrementalSource.ViewportResize ? [event.data] : [];
  });
  // A tab that was opened in the background has no size.
  const { width, height } =
    [atLoad, ...sizes].findLast((size) => size.width >= 1 && size.height >= 1) ?? DEFAULT_VIEWPORT;
  return { width: Math.min(Math.round(width), MAX_SIDE), height: Math.min(Math.round(height), MAX_SIDE) };
}
