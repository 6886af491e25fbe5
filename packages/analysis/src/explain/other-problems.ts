import type { TimeWindow } from '@peek/protocol/rows';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { problemMessage } from '../describe-rows';
import type { Subject } from '../subject/find-subject';

const LOOKED_AT = 50;
const MAX_OTHERS = 3;

/** The latest problems beside those in `told`, each once, since the last error need not be the one that the user means. */
export function otherProblems(recording: Recording, window: TimeWindow, told: Subject[]) {
  const seen = new Set(told.map(problemMessage));
  const isSlow = ({ kind }: Subject) => Number(kind === 'interaction');
  return recording
    .problems({ ...window, newestFirst: true, limit: LOOKED_AT })
    .filter((row) => !seen.has(problemMessage(row)) && seen.add(problemMessage(row)))
    .sort((a, b) => isSlow(a) - isSlow(b))
    .slice(0, MAX_OTHERS)
    .map((row) => ({
      id: row.id,
      ts: row.ts,
      kind: row.problem,
      message: clip(collapseSpace(problemMessage(row)), 120),
    }));
}
