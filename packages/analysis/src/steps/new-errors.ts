import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { bugOf, isBug } from './bug';
import type { Bug } from './plan';

/** The errors and failed requests of a rerun that the recording does not have, each once. */
export function newErrors(
  rerun: Recording,
  original: Recording,
  rebase: (url: string) => string,
): Row<'console' | 'request'>[] {
  const problemsOf = (recording: Recording) =>
    (['console', 'request'] as const).flatMap((kind) =>
      recording.groups(kind, { problemsOnly: true }).map(({ latest }) => latest),
    );
  const known = problemsOf(original).map((row) => ({ row, bug: bugOf(row, rebase) as Bug }));
  return problemsOf(rerun)
    .filter((row) => !known.some((was) => isBug(was.bug, row) && statusOf(was.row) === statusOf(row)))
    .sort((a, b) => a.ts - b.ts);
}

function statusOf(row: Row): number | undefined {
  return row.kind === 'request' ? row.status : undefined;
}
