import { type Network, type Plan, Secret } from './plan';

/** Why a run stopped short, or proves nothing. */
export interface Divergence {
  /** Counted from 1. */
  step?: number;
  reason: string;
  /** Free of page text. */
  remedy: string;
}

export function isUnreachable({ reason }: Pick<Divergence, 'reason'>): boolean {
  return /net::ERR_(CONNECTION|NAME_NOT_RESOLVED|ADDRESS)/.test(reason);
}

export interface RunTerms {
  network: Network;
  allowDestructive?: boolean;
  /** By variable name. */
  secrets: Record<string, string | undefined>;
}

/** The steps that must not or cannot be run on these terms, in order. */
export function obstaclesOf(
  { steps }: Plan,
  { network, allowDestructive, secrets }: RunTerms,
): (Divergence & { step: number })[] {
  return steps.flatMap(({ action: [, value], destructive }, index) => {
    const step = index + 1;
    // The recorded network lets a link's GET through.
    if (destructive && !allowDestructive && (network === 'live' || destructive.byLink)) {
      const mocked = destructive.byLink ? '' : ', or set network to "recorded", which sends nothing';
      return {
        step,
        reason: `it is on the destructive list ("${destructive.term}") and sent a request when it was recorded`,
        remedy: `Set allowDestructive if the user agrees to have it done again${mocked}.`,
      };
    }
    if (!(value instanceof Secret) || secrets[value.variable]) return [];
    return {
      step,
      reason: `its value was masked, and ${value.variable} is not set`,
      remedy:
        "Pass a value for each name in secrets, in the secrets argument or as a variable in peek's environment. Or skip the login: give project or storageState, and a from after it.",
    };
  });
}
