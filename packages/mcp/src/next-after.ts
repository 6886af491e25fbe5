import type { PlannedRun } from './plan-run';
import type { Verdict } from './verdict';

/** What else in the recording is worth a run: a failed request where there is no error, or the steps before these. */
export function nextAfter({ recording, plan }: PlannedRun, verdict: Verdict | undefined): string | undefined {
  const { from, to, bug } = plan;
  const failed =
    !bug && recording.last('request', { from, to, problemsOnly: true, tags: ['fetch', 'xhr', 'document'] });
  if (failed) return `A request failed in the recording. To check for that, set errorId to "${failed.id}".`;
  if (verdict !== 'diverged') return undefined;
  const earlier = recording.rows('action', { to: from - 1, newestFirst: true, limit: 500 });
  const masked = earlier.find((action) => action.masked);
  const start = (masked ?? earlier[0]) && recording.loadAt(masked?.ts ?? earlier[0]?.ts ?? from);
  if (!start) return undefined;
  return `If the steps need what came before them, set from to ${start.ts}, which takes in ${masked ? 'what looks like a login' : 'the page before'}.`;
}
