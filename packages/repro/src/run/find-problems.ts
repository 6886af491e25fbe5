import type { ProblemRow, Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { endpointOf, messagePattern } from '../plan/patterns';
import type { Plan } from '../plan/plan';
import { rebaser } from '../plan/rebase';

type Failure = Row<'console' | 'request'>;

/** The rows of a rerun's own session that a reply points to: the bug, and each error that the recording does not have. */
export function findProblems(
  rerun: Recording,
  original: Recording,
  plan: Plan,
): { bug?: Failure; others: Failure[] } {
  const rebase = rebaser(plan.address);
  const failuresOf = (recording: Recording, to?: number): Failure[] =>
    (['console', 'request'] as const).flatMap((kind) =>
      recording.groups(kind, { to, problemsOnly: true }).map(({ latest }) => latest),
    );
  const isSame = (row: Failure, was: ProblemRow | undefined): boolean => {
    if (row.kind === 'console')
      return was?.kind === 'console' && messagePattern(was.message).test(row.message);
    return (
      was?.kind === 'request' &&
      row.status === was.status &&
      endpointOf(row.method, row.url) === endpointOf(was.method, rebase(was.url))
    );
  };
  const known = failuresOf(original, plan.moment);
  const failures = failuresOf(rerun).sort((a, b) => a.ts - b.ts);
  return {
    bug: failures.find((row) => isSame(row, plan.problem)),
    others: failures.filter((row) => !known.some((was) => isSame(row, was))),
  };
}
