import { PeekError } from '@peek/protocol/errors';
import type { Recording } from '@peek/store/recording';

/** The failure for a moment at which the DOM is not known. */
export function noSnapshot(recording: Recording, ts: number): PeekError {
  const loads = [recording.loadAt(ts), ...recording.rows('load', { from: ts, tags: ['top'], limit: 20 })];
  let first: number | undefined;
  for (const load of loads)
    first ??=
      load &&
      recording.chunks({ load: load.load, from: ts }).find((chunk) => chunk.snapshot && chunk.from > ts)
        ?.from;
  const when =
    ts < recording.info.startedAt
      ? 'the recording began later'
      : 'that page load had no readable snapshot by then';
  return new PeekError(
    'no_snapshot',
    `The DOM at ${ts} is not known: ${when}.`,
    first === undefined
      ? 'Pass an earlier ts; get_session_summary lists the page loads and gaps.'
      : `Pass a ts of ${first} or later (epoch milliseconds), or leave it out for the end.`,
    { gaps: recording.gaps({ from: ts, to: ts }) },
  );
}
