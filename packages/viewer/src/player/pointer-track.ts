import { EventType, type eventWithTime, IncrementalSource, MouseInteractions } from '@rrweb/types';

const PRESSES = [MouseInteractions.MouseDown, MouseInteractions.Click, MouseInteractions.TouchStart];

export interface PointerSample {
  ts: number;
  /** In the viewport of the node's own document. */
  x: number;
  y: number;
  node: number;
  pressed: boolean;
}

/** Where the pointer was, in the order of time. rrweb sends moves in batches, after they happened. */
export function pointerTrack(events: eventWithTime[]): PointerSample[] {
  return events
    .flatMap((event): PointerSample[] => {
      if (event.type !== EventType.IncrementalSnapshot) return [];
      const { data, timestamp: ts } = event;
      if ('positions' in data)
        return data.positions.map(({ x, y, id, timeOffset }) => ({
          ts: ts + timeOffset,
          x,
          y,
          node: id,
          pressed: false,
        }));
      // A click made with the keyboard has no position.
      if (data.source !== IncrementalSource.MouseInteraction || !(data.x || data.y)) return [];
      return [{ ts, x: data.x ?? 0, y: data.y ?? 0, node: data.id, pressed: PRESSES.includes(data.type) }];
    })
    .sort((a, b) => a.ts - b.ts);
}
