import type { Outcome } from '@peek/repro/loop';
import type { Plan } from '@peek/repro/plan/plan';
import { isUnreachable } from '@peek/repro/run/diagnose';
import type { Recording } from '@peek/store/recording';

const ONLY_FRONT_END =
  'The recorded network shows a fix to the front end, but not one to the server. For that, set allowDestructive if the user agrees, or give a project that runs on data of its own.';

/** What else is worth a run: the live network, a problem that was not the subject, or the steps before these. */
export function nextAfter(
  recording: Recording,
  plan: Plan,
  { verdict, divergence, instead }: Partial<Outcome>,
): string | undefined {
  if (divergence && isUnreachable(divergence)) return undefined;
  if (instead && verdict !== 'fixed') return ONLY_FRONT_END;
  const { from, to, subject, expectations } = plan;
  if (verdict === 'reproduced' && expectations.some(({ kind }) => kind === 'change'))
    return 'A mark says only that something is wrong. Say what is right with expect, so that a fix can be told.';
  const failed =
    !subject &&
    recording.last('request', { from, to, problemsOnly: true, tags: ['fetch', 'xhr', 'document'] });
  if (failed) return `A request failed in the recording. To check for that, set errorId to "${failed.id}".`;
  const dead = !subject && recording.last('frustration', { from, to });
  if (dead) return `A click had no effect in the recording. To check for that, set errorId to "${dead.id}".`;
  if (verdict === 'passed') return 'If the user saw something wrong, say what is right with expect.';
  if (verdict !== 'diverged') return undefined;
  const earlier = recording.rows('action', { to: from - 1, newestFirst: true, limit: 500 });
  const masked = earlier.find((action) => action.masked);
  const start = (masked ?? earlier[0]) && recording.loadAt(masked?.ts ?? earlier[0]?.ts ?? from);
  if (!start) return undefined;
  return `The run began without what was done on earlier pages. If the bug or the steps need that, set from to ${start.ts}, which takes in ${masked ? 'what looks like a login' : 'the page before'}.`;
}
