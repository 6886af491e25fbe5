import type { Recording } from '@peek/store/recording';
import { textsOf } from './locators/locate-node';
import type { LoopOptions, Outcome } from './loop';
import { derivePlan, type PlanOptions } from './plan/derive-plan';
import type { Plan } from './plan/plan';
import { type Hints, hintKeys, readHints, saveHints } from './verdict/controls';

const MAX_TRIALS = 3;
const MIN_STEPS_SAVED = 3;
const MAX_RENAMED = 3;

/** Runs one plan. It gives nothing for one that cannot be run on the caller's terms. */
export type Attempt = (
  plan: Plan,
  how: Pick<LoopOptions, 'trial' | 'renamed'>,
) => Promise<Outcome | undefined>;

/** Finds the plan that is worth keeping: the shortest that shows the bug, with no made-up name in it. */
export class PlanSearch {
  /** The best that is known so far. */
  plan: Plan;
  private readonly keys: string[];
  private hints: Hints | undefined;

  constructor(
    private readonly recording: Recording,
    private readonly options: PlanOptions = {},
  ) {
    const whole = derivePlan(recording, { ...options, edits: undefined });
    this.keys = hintKeys(recording.info.id, whole);
    this.hints = readHints(this.keys);
    const { startAt, renamedAt = [] } = this.hints ?? {};
    this.plan =
      startAt || renamedAt.length > 0 || options.edits ? this.planWith({ startAt, renamedAt }) : whole;
  }

  /** The outcome of the last attempt, with the writes of all. */
  async run(attempt: Attempt): Promise<Outcome | undefined> {
    const writes: Outcome['writes'] = [];
    const counted: Attempt = async (plan, how) => {
      const outcome = await attempt(plan, how);
      writes.push(...(outcome?.writes ?? []));
      return outcome;
    };
    const outcome = (await this.tryLaterStarts(counted)) ?? (await this.runHealing(counted));
    if (outcome?.verdict === 'reproduced' && !this.hints) this.remember({ renamedAt: [] });
    return outcome && { ...outcome, writes };
  }

  private async tryLaterStarts(attempt: Attempt): Promise<Outcome | undefined> {
    const { from, edits } = this.options;
    if (this.hints || from !== undefined || edits || !this.plan.subject) return undefined;
    for (const startAt of laterStarts(this.recording, this.plan)) {
      const plan = this.planWith({ startAt, renamedAt: [] });
      const outcome = await attempt(plan, { trial: true });
      if (outcome && showsSameBug(outcome)) {
        this.plan = plan;
        this.remember({ startAt, renamedAt: [] });
        return outcome;
      }
      // Each further try would find the server's data less as it was.
      if (outcome?.writes.length && !outcome.job.terms.reset) break;
    }
    return undefined;
  }

  /** A name is taken for made up once two runs have each found another in its place. */
  private async runHealing(attempt: Attempt): Promise<Outcome | undefined> {
    let outcome = await attempt(this.plan, {});
    for (let healed = 0; outcome?.report.renamed && healed < MAX_RENAMED; healed++) {
      const { renamed } = outcome.report;
      const renamedAt = [...(this.hints?.renamedAt ?? []), this.plan.steps[renamed.step]?.ts ?? 0];
      const hints = { ...this.hints, renamedAt };
      const plan = this.planWith(hints);
      const again = await attempt(plan, { renamed });
      if (!again || again.report.times.length <= renamed.step) return again ?? outcome;
      [this.plan, outcome] = [plan, again];
      this.remember(hints);
    }
    return outcome;
  }

  private planWith({ startAt, renamedAt }: Hints): Plan {
    const derive = (madeUp: string[]) => derivePlan(this.recording, { ...this.options, startAt, madeUp });
    let plan = derive([]);
    for (const ts of renamedAt) {
      const names = plan.steps.find((step) => step.ts === ts)?.target?.calls.flatMap(textsOf) ?? [];
      plan = derive([...plan.madeUp, ...names]);
    }
    return plan;
  }

  private remember(hints: Hints): void {
    this.hints = hints;
    saveHints(this.keys[0] ?? '', hints);
  }
}

/** For each of the last few routes, the moment before the first step that was done there. */
function laterStarts(recording: Recording, { steps, failingStep, from }: Plan): number[] {
  const failsAt = steps[failingStep]?.ts ?? from;
  const routes = recording
    .rows('route', { from, to: failsAt - 1, load: recording.loadAt(failsAt)?.load })
    .filter(
      ({ how }, at, all) =>
        how !== 'replace' || pathOf(all[at]?.url) !== pathOf(all[at - 1]?.url ?? recording.urlAt(from)),
    );
  const firstSteps = routes.map(({ ts }) => steps.findIndex((step) => step.ts > ts));
  return [...new Set(firstSteps)]
    .filter((index) => index > MIN_STEPS_SAVED && index <= failingStep)
    .reverse()
    .slice(0, MAX_TRIALS)
    .map((index) => (steps[index]?.ts ?? from) - 1);
}

function pathOf(url = ''): string {
  return url.replace(/\?[^#]*/g, '');
}

/** A condition may also fail on a page that lacks what the earlier steps did, and would then fail after the fix too. */
function showsSameBug({ verdict, job, report }: Outcome): boolean {
  const recurred = job.plan.expectations.every(
    ({ kind }, at) => kind === 'absence' && report.results[at]?.passed === false,
  );
  return verdict === 'reproduced' && (recurred || report.differences.length === 0);
}
