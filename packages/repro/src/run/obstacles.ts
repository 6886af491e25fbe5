import type { Plan } from '../plan/plan';
import { isSecret } from '../steps/step';
import type { Divergence, RunTerms } from './report';

export const ALLOW_DESTRUCTIVE = 'Set allowDestructive if the user agrees to have it done again.';

/** The steps that must not or cannot be run on these terms, in order. */
export function obstaclesOf(
  { steps }: Plan,
  { network, allowDestructive, secrets }: RunTerms,
): (Divergence & { step: number })[] {
  return steps.flatMap(({ action: [, value], destructive }, index) => {
    const step = index + 1;
    if (destructive && !allowDestructive && (network === 'live' || destructive.byLink)) {
      return {
        step,
        reason: `it is on the destructive list ("${destructive.term}") and sent a request when it was recorded`,
        remedy: ALLOW_DESTRUCTIVE,
      };
    }
    if (!isSecret(value) || secrets[value.variable] || value.otherwise !== undefined) return [];
    return {
      step,
      reason: `its value was masked, and ${value.variable} is not set`,
      remedy:
        "Pass a value for each name in secrets, in the secrets argument or as a variable in peek's environment. If it is a login, you can instead give project or storageState, and a from after it.",
    };
  });
}
