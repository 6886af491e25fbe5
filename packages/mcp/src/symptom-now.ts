import type { Subject } from '@peek/analysis/find-subject';
import type { Target } from '@peek/protocol/entries';
import { SLOW_INTERACTION_MS } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

export interface SymptomNow {
  persists: boolean;
  /** Part of a sentence. */
  finding: string;
}

/** What became of a dead click or a slow interaction in a rerun whose last step began at `from`. */
export function symptomNow(
  subject: Subject | undefined,
  rerun: Recording,
  from: number,
): SymptomNow | undefined {
  if (subject?.kind !== 'frustration' && subject?.kind !== 'interaction') return undefined;
  const isSame = ({ target }: { target?: Target }): boolean =>
    target?.tag === subject.target?.tag && target?.name === subject.target?.name;
  if (subject.kind === 'frustration') {
    const persists = rerun.rows('frustration', { from }).some(isSame);
    return { persists, finding: `the click ${persists ? 'still changes nothing' : 'has an effect now'}` };
  }
  const now = Math.max(0, ...rerun.rows('interaction', { from }).map(({ durationMs }) => durationMs));
  return {
    // A headless browser on a busy machine is slow by itself.
    persists: now > Math.max(SLOW_INTERACTION_MS, subject.durationMs / 2),
    finding: `the interaction ${now ? `took ${Math.round(now)} ms` : 'was too quick to be timed'}, against ${Math.round(subject.durationMs)} ms in the recording`,
  };
}
