import { clip } from '@peek/protocol/text';
import type { ProblemGroup } from '@peek/store/read-rows';
import type { Recording } from '@peek/store/recording';
import { problemMessage } from '../describe-rows';
import { nameElement } from '../name-element';
import type { Subject } from '../subject/find-subject';

/** Repeats of one problem, under the id and time of the latest. */
export function describeProblem(recording: Recording, { id, count, firstTs }: ProblemGroup) {
  const latest = recording.row(id) as Subject;
  return {
    id: latest.id,
    ts: latest.ts,
    kind: latest.problem,
    message: clip(problemMessage(latest), latest.kind === 'marker' ? 600 : 240),
    count,
    firstTs: count > 1 ? firstTs : undefined,
    target: 'target' in latest && latest.target ? nameElement(latest.load, latest.target) : undefined,
  };
}
