import { isCheckpoint } from '@peek/protocol/checkpoint';
import type { TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import type { eventWithTime } from '@rrweb/types';

/**
 * A session as one stream for any rrweb player. Frames that were recorded apart have node ids of their
 * own, so they are left out. Read it within `recording.consistently`.
 */
export function* pageEvents(
  recording: Recording,
  { from = 0, to }: TimeWindow = {},
): Generator<eventWithTime> {
  const frames = new Set(recording.rows('load', { tags: ['frame'] }).map(({ load }) => load));
  for (const chunk of recording.chunks({ from, to })) {
    if (frames.has(chunk.load)) continue;
    yield* recording
      .events(chunk)
      .filter(
        (event) => !isCheckpoint(event) && event.timestamp >= from && event.timestamp <= (to ?? Infinity),
      );
  }
}
