import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import type { Subject } from '../find-subject';
import { failingFrom, OUTAGE_STATUSES } from './network-rules';
import { messagePattern, pathPattern } from './patterns';
import type { Bug } from './plan';

/** How to know a subject again. A marker or a dead click leaves nothing to know it by. */
export function bugOf(subject: Subject | undefined, rebase: (url: string) => string): Bug | undefined {
  if (subject?.kind === 'console') {
    const { id, message, source, level } = subject;
    return {
      kind: 'error',
      id,
      message,
      pattern: messagePattern(message),
      loggedAs: source === 'console' ? level : undefined,
    };
  }
  if (subject?.kind !== 'request' || !subject.problem) return undefined;
  const { id, method, url, status, failure, graphqlError } = subject;
  return {
    kind: 'request',
    id,
    message: `${method} ${new URL(url).pathname}: ${graphqlError ?? failure ?? status}`,
    method,
    path: pathPattern(rebase(url)),
    status: failure ? undefined : status,
    graphqlError: graphqlError === undefined ? undefined : messagePattern(graphqlError),
  };
}

/** Whether a row of any recording is this bug. An error that was thrown, and is now caught and logged, is not. */
export function isBug(bug: Bug, row: Row<'console' | 'request'>): boolean {
  if (bug.kind === 'error')
    return (
      row.kind === 'console' &&
      (row.source !== 'console' || row.level === bug.loggedAs) &&
      bug.pattern.test(row.message)
    );
  if (row.kind !== 'request' || row.method !== bug.method || !bug.path.test(new URL(row.url).pathname))
    return false;
  if (bug.graphqlError) return row.graphqlError !== undefined && bug.graphqlError.test(row.graphqlError);
  if (row.status === undefined) return bug.status === undefined && row.problem !== undefined;
  return (
    row.status === bug.status ||
    (row.status >= failingFrom(bug.status) && !OUTAGE_STATUSES.includes(row.status))
  );
}

export function occurrencesOf(
  bug: Bug,
  recording: Recording,
  from: number,
  to?: number,
): Row<'console' | 'request'>[] {
  const rows =
    bug.kind === 'error'
      ? recording.rows('console', { from, to, tags: ['error', bug.loggedAs ?? 'error'] })
      : recording.rows('request', { from, to, problemsOnly: true });
  return rows.filter((row) => isBug(bug, row));
}
