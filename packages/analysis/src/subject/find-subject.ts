import { PeekError } from '@peek/protocol/errors';
import type { ProblemRow, Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { buildProblem } from '../explain/build-error';
import { isFailure, latestProblem } from './latest-problem';
import { placeProblem } from './place-problem';

const SUBJECT_KINDS = ['console', 'request', 'marker', 'frustration', 'interaction'] as const;
/** A mark gives way to a problem that the person ran into this much later, or on another visit to the page. */
const MARK_LASTS_MS = 300_000;

/** What an explanation, a test or a rerun is about. */
export type Subject = ProblemRow;

/** The row that `errorId` names. Without one: what the user marked, else what followed their latest actions. */
export function findSubject(
  recording: Recording,
  { errorId, from, to }: TimeWindow & { errorId?: string },
): Subject | undefined {
  if (errorId !== undefined) return namedSubject(recording, errorId);
  const mark = recording.last('marker', { from, to });
  const problem = buildProblem(recording, { from, to }) ?? latestProblem(recording, { from, to });
  if (!mark) return problem;
  if (
    !problem ||
    (problem.kind === 'console' && !isFailure(problem)) ||
    !placeProblem(recording, problem).prompt
  )
    return mark;
  const action = recording.last('action', { from: mark.ts, to: problem.ts });
  const movedOn =
    action && (action.ts - mark.ts > MARK_LASTS_MS || action.load !== recording.loadAt(mark.ts)?.load);
  return movedOn ? problem : mark;
}

function namedSubject(recording: Recording, errorId: string): Subject {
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
