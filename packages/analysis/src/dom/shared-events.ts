import type { ChunkInfo } from '@peek/store/read-chunks';
import type { Recording } from '@peek/store/recording';
import type { eventWithTime } from '@rrweb/types';

/** Two snapshots, each with its changes. */
const KEPT = 4;

const recent = new WeakMap<Recording, { chunk: ChunkInfo; events: eventWithTime[] }[]>();

/** A chunk's events, decoded once for the readers that go through a recording side by side. None may change them. */
export function sharedEvents(recording: Recording, chunk: ChunkInfo): readonly eventWithTime[] {
  const kept = recent.get(recording) ?? [];
  // A host merges open chunks, and the merged one may take the number of its first part.
  const known = kept.find((each) => each.chunk.n === chunk.n && each.chunk.count === chunk.count);
  const decoded = known ?? { chunk, events: recording.events(chunk) };
  recent.set(recording, [...kept.filter((each) => each !== known), decoded].slice(-KEPT));
  return decoded.events;
}
