import { EventType, type eventWithTime, IncrementalSource, NodeType } from '@rrweb/types';

/**
 * A frame's document is recorded when it is first seen, perhaps still empty, and again when it has
 * loaded. rrweb skips a document that it knows, so each is removed before it is attached.
 */
export function renewFrames(events: eventWithTime[]): eventWithTime[] {
  return events.flatMap((event): eventWithTime | eventWithTime[] => {
    if (event.type !== EventType.IncrementalSnapshot || event.data.source !== IncrementalSource.Mutation)
      return event;
    const [attached] = event.data.adds;
    if (attached?.node.type !== NodeType.Document) return event;
    // The second time it is its own root, which would then be missing.
    attached.node.rootId = undefined;
    const removes = [{ id: attached.node.id, parentId: attached.parentId }];
    return [
      { ...event, data: { source: event.data.source, removes, adds: [], texts: [], attributes: [] } },
      event,
    ];
  });
}
