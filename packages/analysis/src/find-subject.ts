import { PeekError } from '@peek/protocol/errors';
import type { ProblemRow, Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { lastServerFault } from './steps/last-server-fault';

const SUBJECT_KINDS = ['console', 'request', 'marker', 'frustration', 'interaction'] as const;

/** React logs these as errors: its advice, and in versions before 19 its note on an error that it has just thrown. */
const FRAMEWORK_NOTICE =
  /^(Warning: |The above error occurred in )|^(?!\w*Error\b).*https:\/\/react\.dev\/link\/(?!hydration)/s;
const LOOKED_AT = 50;

/** What an explanation, a test or a rerun is about. */
export type Subject = ProblemRow;

/**
 * The row that `errorId` names or, without one, the last thrown or logged error in the window.
 * A framework's notice counts only where neither the app nor its server failed.
 */
export function findSubject(
  recording: Recording,
  { errorId, from, to }: TimeWindow & { errorId?: string },
): Subject | undefined {
  if (errorId === undefined) {
    const errors = recording.rows('console', {
      from,
      to,
      problemsOnly: true,
      newestFirst: true,
      limit: LOOKED_AT,
    });
    const real = errors.find(
      ({ source, message }) => source !== 'console' || !FRAMEWORK_NOTICE.test(message),
    );
    return real ?? (errors[0] && (lastServerFault(recording, { from, to }) ?? errors[0]));
  }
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
