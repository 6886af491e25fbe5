import { type Capture, type CapturedElement, type Gathered, Unavailable } from '@peek/protocol/capture';
import { messageOf } from '@peek/protocol/errors';
import type { Category, Skipped } from '@peek/protocol/finding';
import type { Check, ContrastLevel, Fault } from './check';

/** How many further elements a merged fault names. */
const OTHERS = 3;

/** Like faults as one, with the worst standing for them. */
export interface Verdict extends Fault {
  id: string;
  category: Category;
  fix: string;
  source: string;
  like: string;
  count: number;
  others: CapturedElement[];
}

/** Runs each check that has its inputs. A missing input or a crash costs that check alone. */
export function judgeCapture(
  checks: readonly Check[],
  { parts, missing }: Gathered,
  contrastLevel: ContrastLevel,
): { verdicts: Verdict[]; skipped: Skipped[] } {
  const skipped: Skipped[] = [];
  const verdicts = checks.flatMap((check) => {
    const skip = (reason: string, id = check.id): void => void skipped.push({ check: id, reason });
    try {
      const absent = check.needs.find((part) => parts[part] === undefined);
      if (absent) throw new Unavailable(missing[absent] ?? `The capture has no ${absent}.`);
      return merge(check, check.judge(parts as Capture, { contrastLevel, skip }));
    } catch (error) {
      skip(error instanceof Unavailable ? error.message : `The check crashed: ${messageOf(error)}`);
      return [];
    }
  });
  return { verdicts, skipped };
}

function merge({ id, category, fix, source }: Check, faults: Fault[]): Verdict[] {
  const merged = new Map<string, Verdict>();
  for (const fault of faults.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0))) {
    const { element, count = 1 } = fault;
    const like = [fault.id ?? id, fault.severity, fault.like ?? `${element?.shape} ${fault.message}`].join(
      ' ',
    );
    const first = merged.get(like);
    if (first) {
      first.count += count;
      if (element && first.others.length < OTHERS) first.others.push(element);
    } else {
      const own = { id: fault.id ?? id, fix: fault.fix ?? fix, source: fault.source ?? source };
      merged.set(like, { ...fault, ...own, category, like, count, others: [] });
    }
  }
  return [...merged.values()];
}
