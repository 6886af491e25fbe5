import { isUnreachable } from '@peek/analysis/steps/obstacles';
import type { PlannedRun } from './plan-run';
import type { RunArgs } from './run-args';
import type { Judgement } from './verdict';

/** What else in the recording is worth a run: a failed request where there is no error, or the steps before these. */
export function nextAfter(
  { recording, plan }: PlannedRun,
  { storageState }: RunArgs,
  { verdict, divergence }: Partial<Judgement>,
): string | undefined {
  if (divergence && isUnreachable(divergence)) return undefined;
  const { from, to, bug, subject } = plan;
  const failed =
    !bug && recording.last('request', { from, to, problemsOnly: true, tags: ['fetch', 'xhr', 'document'] });
  if (failed) return `A request failed in the recording. To check for that, set errorId to "${failed.id}".`;
  const dead = !subject && recording.last('frustration', { from, to });
  if (dead)
    return `A click had no effect in the recording. To check for that, call rerun_session with errorId "${dead.id}".`;
  // From an empty profile, a bug that needs what an earlier page stored looks fixed.
  if (verdict !== 'diverged' && (verdict !== 'fixed' || storageState)) return undefined;
  const earlier = recording.rows('action', { to: from - 1, newestFirst: true, limit: 500 });
  const masked = earlier.find((action) => action.masked);
  const start = (masked ?? earlier[0]) && recording.loadAt(masked?.ts ?? earlier[0]?.ts ?? from);
  if (!start) return undefined;
  return `The run began without what was done on earlier pages. If the bug or the steps need that, set from to ${start.ts}, which takes in ${masked ? 'what looks like a login' : 'the page before'}.`;
}
