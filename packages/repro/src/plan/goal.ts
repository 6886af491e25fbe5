import { findSubject } from '@peek/analysis/subject/find-subject';
import { isException, isFailure, latestProblem } from '@peek/analysis/subject/latest-problem';
import { type NamedSubject, nameSubject } from '@peek/analysis/subject/name-subject';
import { GESTURES, placeProblem } from '@peek/analysis/subject/place-problem';
import type { Condition } from '@peek/protocol/condition';
import type { ProblemRow, Row, TimeWindow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { endpointOf } from './patterns';
import { isSameError } from './watch-options';

const MAX_RETRIES = 20;

export interface GoalOptions extends TimeWindow {
  errorId?: string;
  expect?: Condition[];
  /** It stands in for the user's mark. */
  mark?: Row<'marker'>;
}

/** What a plan is to show. */
export interface Goal {
  subject?: NamedSubject;
  /** The row at which the steps end. Without one they end with the person's last action. */
  end?: ProblemRow;
  problem?: ProblemRow;
  mark?: Row<'marker'>;
  conditions: Condition[];
}

export function goalOf(recording: Recording, options: GoalOptions): Goal {
  const { errorId, expect: conditions = [] } = options;
  const found = options.mark ?? findSubject(recording, options);
  const mark = found?.kind === 'marker' ? found : undefined;
  if (conditions.length > 0 && errorId === undefined) {
    const end = found?.kind === 'frustration' ? firstTry(recording, found, options) : mark;
    const message = clip(conditions.map(conditionPhrase).join('; '), 200);
    return {
      subject: { id: (end && found?.id) || undefined, kind: 'expectation', message },
      end,
      mark,
      conditions,
    };
  }
  if (!found) return { conditions };
  const subject = found.id ? nameSubject(found) : { kind: 'element', message: clip(mark?.note ?? '', 200) };
  if (mark)
    return {
      subject,
      end: mark,
      mark,
      conditions,
      problem: conditions.length > 0 ? undefined : problemMarked(recording, mark),
    };
  const end = firstTry(recording, found, options);
  return { subject, end, problem: end, conditions };
}

function conditionPhrase({ kind, selector, attribute, expected }: Condition): string {
  return [selector, attribute, kind, expected !== undefined && JSON.stringify(expected)]
    .filter(Boolean)
    .join(' ');
}

/** People mark a moment because of the error or the dead click that their last action led to. */
function problemMarked(recording: Recording, { ts, target }: Row<'marker'>): ProblemRow | undefined {
  const gesture = recording.last('action', { from: recording.loadAt(ts)?.ts, to: ts, tags: GESTURES });
  const problem = gesture && latestProblem(recording, { from: gesture.ts, to: ts });
  if (!problem || problem.kind === 'interaction' || !placeProblem(recording, problem).prompt)
    return undefined;
  // A warning that an app logs on every render says less than the element that the person picked.
  if (problem.kind === 'console' && (!isFailure(problem) || (target && !isException(problem))))
    return undefined;
  if (
    problem.kind === 'request' &&
    target &&
    target.tag !== 'img' &&
    /image|font|media|ping/.test(problem.type)
  )
    return undefined;
  const isByDesign = problem.kind === 'request' && (problem.status ?? 500) < 500 && !problem.graphqlError;
  return isByDesign ? undefined : problem;
}

/** A person tries what failed again. A mended app has moved on by then, so the steps end at the first try. */
function firstTry(recording: Recording, problem: ProblemRow, { from }: TimeWindow): ProblemRow {
  let first = problem;
  for (let tries = 0; tries < MAX_RETRIES; tries++) {
    const { after } = placeProblem(recording, first);
    if (after?.kind !== 'action') break;
    const before = recording.last('action', { from, to: after.ts - 1, load: after.load, tags: GESTURES });
    const isRetry =
      before?.type === after.type &&
      before.target?.node === after.target?.node &&
      before.value === after.value;
    const earlier =
      isRetry &&
      recording
        .problems({ from: before.ts, to: after.ts - 1, limit: MAX_RETRIES })
        .find((row) => isRepeat(row, first));
    if (!earlier) break;
    first = earlier;
  }
  return first;
}

export function isRepeat(row: ProblemRow, other: ProblemRow): boolean {
  if (row.kind === 'console' && other.kind === 'console') return isSameError(row, other);
  if (row.kind === 'request' && other.kind === 'request')
    return (
      endpointOf(row.method, row.url) === endpointOf(other.method, other.url) && row.status === other.status
    );
  return row.kind === 'frustration' && other.kind === 'frustration' && row.target.node === other.target.node;
}
