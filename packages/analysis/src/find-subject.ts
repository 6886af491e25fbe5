import { PeekError } from '@peek/protocol/errors';
import type { ProblemRow, Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

const SUBJECT_KINDS = ['console', 'request', 'marker', 'frustration', 'interaction'] as const;

/** What an explanation, a test or a rerun is about. */
export type Subject = ProblemRow;

/** The row that `errorId` names or, without one, the last thrown or logged error in the window. */
export function findSubject(
  recording: Recording,
  { errorId, from, to }: TimeWindow & { errorId?: string },
): Subject | undefined {
  if (errorId === undefined) return recording.last('console', { from, to, problemsOnly: true });
  const row = recording.row(errorId.trim());
  if (row && isSubject(row)) return row;
  throw new PeekError(
    'unknown_error',
    `Session ${recording.info.id} has no error, request, marker or other problem "${errorId}".`,
    'Take an id from the problems of get_session_summary, with the same sessionId, or leave errorId out for the last error.',
  );
}

function isSubject(row: Row): row is Subject {
  return SUBJECT_KINDS.some((kind) => kind === row.kind);
}
