import { pathPattern } from '../plan/patterns';
import type { Visit } from '../plan/visits';
import { movesOf } from './moves';
import type { Step } from './step';
import { type StepContext, StepWriter } from './step-writer';

/** Puts what the person did on other sessions' pages among `steps`, in order. Gives the caveats of those steps. */
export function addStepsElsewhere(steps: Step[], visits: Visit[], context: StepContext): string[] {
  return visits.flatMap(({ recording, load, to, sameTab }) => {
    const writer = new StepWriter(recording, { ...context, hasBug: false });
    const [, ...moves] = movesOf(
      recording,
      { kind: 'navigation', type: 'goto', ts: load.ts, url: load.url },
      to,
    );
    writer.write(moves, to, to + 1);
    for (const written of writer.steps) {
      const url = context.rebase(recording.urlAt(written.ts) ?? load.url);
      const { origin } = new URL(url);
      // The page's own waiting follows only the first tab.
      const step: Step = sameTab
        ? { ...written, ref: undefined, elsewhere: origin }
        : {
            ...written,
            ref: undefined,
            elsewhere: origin,
            tab: pathPattern(url),
            arrivesAt: undefined,
            loadsDocument: false,
          };
      const at = steps.findLastIndex(({ ts }) => ts <= step.ts);
      handOnArrival(steps[at], step, sameTab);
      steps.splice(at + 1, 0, step);
    }
    return [...writer.caveats];
  });
}

/** What seemed to follow from the step before the detour follows from the last step of it. */
function handOnArrival(earlier: Step | undefined, step: Step, sameTab: boolean): void {
  if (!earlier) return;
  const { arrivesAt, loadsDocument, settleMs } = earlier;
  if (arrivesAt && (!earlier.elsewhere || earlier.returns) && (earlier.target || sameTab)) {
    Object.assign(step, { arrivesAt, loadsDocument, returns: true });
    Object.assign(earlier, { arrivesAt: undefined, loadsDocument: false, returns: undefined });
  }
  step.settleMs ??= settleMs;
}
