import {
  EventType,
  type eventWithTime,
  IncrementalSource,
  MouseInteractions,
  NodeType,
  PointerTypes,
  type serializedNodeWithId,
} from '@rrweb/types';

/** Focus that follows a press of the pointer this closely came from it, and so shows no ring. */
const POINTER_FOCUS_MS = 1_000;

/** Where the events left scrolling, focus and the pointer. */
export interface InteractionState {
  scrolls: Map<number, { left: number; top: number }>;
  focus?: { ts: number; node: number; byPointer: boolean };
  pointer?: { ts: number; node: number; x: number; y: number };
  /** When each node last appeared or had an attribute changed, which is when its animations began. */
  changedAt: Map<number, number>;
}

/**
 * Splits events into those that build the DOM and the state that the others end in. That state depends
 * on layout, so it is applied once, after the stylesheets, fonts and images have loaded.
 */
export function takeInteractionState(events: eventWithTime[]): {
  building: eventWithTime[];
  state: InteractionState;
} {
  const state: InteractionState = { scrolls: new Map(), changedAt: new Map() };
  let pressedAt = -Infinity;

  const scroll = (node: number, left: number, top: number): void => {
    // A document and its root element scroll together, so the order matters.
    state.scrolls.delete(node);
    state.scrolls.set(node, { left, top });
  };
  const takeScrolls = (node: serializedNodeWithId): void => {
    if (node.type === NodeType.Element) {
      const { rr_scrollLeft, rr_scrollTop } = node.attributes;
      if (rr_scrollLeft || rr_scrollTop) {
        scroll(node.id, Number(rr_scrollLeft ?? 0), Number(rr_scrollTop ?? 0));
        delete node.attributes.rr_scrollLeft;
        delete node.attributes.rr_scrollTop;
      }
    }
    if ('childNodes' in node) node.childNodes.forEach(takeScrolls);
  };

  const building = events.filter((event) => {
    const ts = event.timestamp;
    if (event.type === EventType.FullSnapshot) {
      const { node, initialOffset } = event.data;
      takeScrolls(node);
      scroll(node.id, initialOffset.left, initialOffset.top);
      event.data.initialOffset = { left: 0, top: 0 };
    }
    if (event.type !== EventType.IncrementalSnapshot) return true;
    const { data } = event;
    switch (data.source) {
      case IncrementalSource.Mutation:
        for (const { node } of data.adds) {
          state.scrolls.delete(node.id);
          state.changedAt.set(node.id, ts);
          takeScrolls(node);
        }
        for (const { id } of data.attributes) state.changedAt.set(id, ts);
        return true;
      case IncrementalSource.Scroll:
        scroll(data.id, data.x, data.y);
        return false;
      case IncrementalSource.MouseMove: {
        const last = data.positions.at(-1);
        // Moves are reported in batches, which can come after a later click.
        if (last && ts + last.timeOffset >= (state.pointer?.ts ?? 0))
          state.pointer = { ts: ts + last.timeOffset, node: last.id, x: last.x, y: last.y };
        return false;
      }
      case IncrementalSource.MouseInteraction:
        if (data.type === MouseInteractions.Focus)
          state.focus = {
            ts,
            node: data.id,
            byPointer: data.pointerType !== undefined || ts - pressedAt < POINTER_FOCUS_MS,
          };
        else if (data.type === MouseInteractions.Blur) state.focus = undefined;
        // A click made with the keyboard has no position.
        else if (data.x || data.y) {
          pressedAt = ts;
          if (data.pointerType !== PointerTypes.Touch)
            state.pointer = { ts, node: data.id, x: data.x ?? 0, y: data.y ?? 0 };
        }
        return false;
      case IncrementalSource.TouchMove:
      case IncrementalSource.Drag:
      case IncrementalSource.MediaInteraction:
        return false;
      default:
        return true;
    }
  });
  return { building, state };
}
