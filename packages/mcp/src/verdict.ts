import type { Divergence } from '@peek/analysis/steps/obstacles';
import type { Plan } from '@peek/analysis/steps/plan';

export type Verdict = 'reproduced' | 'fixed' | 'diverged' | 'passed';

export interface Judgement {
  verdict: Verdict;
  divergence?: Divergence & { action?: string };
}

/** `fixed` needs every step to have run, and the steps to be all that the person did. */
export function judge({ bug, steps, doubts }: Plan, recurred: boolean, stopped?: Divergence): Judgement {
  if (recurred) return { verdict: 'reproduced' };
  if (stopped)
    return {
      verdict: 'diverged',
      divergence: { ...stopped, action: steps[(stopped.step ?? 0) - 1]?.description },
    };
  if (!bug) return { verdict: 'passed' };
  if (doubts.length === 0) return { verdict: 'fixed' };
  const reason = 'the error did not happen, but the steps fall short of what the person did (see caveats)';
  return {
    verdict: 'diverged',
    divergence: {
      reason,
      remedy:
        'Have the user try it again in their browser, or write the missing part into the generated test.',
    },
  };
}
