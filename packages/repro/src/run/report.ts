import type { Checkpoints } from '../checkpoints/checkpoints';
import type { Result } from '../expectations/expectation';
import type { Write } from '../guard/guard';
import type { Network, Plan, Reset } from '../plan/plan';
import type { RecordedNetwork } from '../plan/recorded-network';
import type { Fingerprint } from '../verdict/fingerprint';
import type { Loan } from './use-loan';

export interface RunTerms {
  network: Network;
  allowDestructive?: boolean;
  /** By variable name. */
  secrets: Record<string, string | undefined>;
  reset?: Reset;
  loggedIn?: boolean;
}

/** All that one run needs. It is plain data, so the process of Playwright's runner can be handed it. */
export interface Job extends Partial<RecordedNetwork> {
  plan: Plan;
  checkpoints: Checkpoints;
  terms: RunTerms;
  loan?: Loan;
  /** It only tries a later start, and so gives up soon. */
  trial?: boolean;
  /** What an earlier run found in the place of a step's target. If this one finds the same, the name is no made-up one. */
  renamed?: Report['renamed'];
}

/** Why a run stopped short, or proves nothing. */
export interface Divergence {
  /** Counted from 1. */
  step?: number;
  reason: string;
  /** The two sides of a checkpoint that did not hold. */
  recorded?: string;
  now?: string;
  /** Free of page text. */
  remedy: string;
}

/** A checkpoint that did not hold. */
export interface Difference {
  /** The index of the step before which, or in which, it showed. */
  step: number;
  what: string;
  recorded?: string;
  now?: string;
  /** No change to the app's code explains it. */
  grave?: boolean;
  inRow?: boolean;
}

/** What one run saw, before anything is concluded from it. */
export interface Report {
  /** When each step that was done began. */
  times: number[];
  stopped?: Divergence;
  /** The target of the step at which it stopped was missing, and an element that says this was in its place. */
  renamed?: { step: number; text: string };
  /** It was the guard that stopped it. */
  guarded?: boolean;
  /** One for each of the plan's expectations, unless the run did not get far enough to judge it. */
  results: (Result | undefined)[];
  /** What else broke, as the lines of `watch`. */
  faults: string[];
  /** A write that was turned down without an error status. */
  refusal?: string;
  differences: Difference[];
  /** What the recorded page began with, and this one did not. */
  lackedState: string[];
  writes: Write[];
  fingerprint: Fingerprint;
}
