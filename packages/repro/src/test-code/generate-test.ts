import type { Recording } from '@peek/store/recording';
import type { PlanOptions } from '../plan/derive-plan';
import type { Network } from '../plan/plan';
import { recordedNetwork } from '../plan/recorded-network';
import { chooseNetwork } from '../run/choose-network';
import { PlanSearch } from '../search';
import { testCode } from './test-code';

export interface ReproOptions extends Omit<PlanOptions, 'destructiveTerms' | 'startAt' | 'madeUp'> {
  /** The path of a Playwright state file, for the test to log in with. */
  storageState?: string;
  /** `recorded` puts the API's replies into the test, as mocks. */
  network?: Network;
}

/** The test that `generate_playwright_repro` writes, not run. */
export function generateTest(
  recording: Recording,
  options: ReproOptions = {},
  { withoutState = false } = {},
): string {
  const plan = new PlanSearch(recording, options).plan;
  const mocks = chooseNetwork(plan, options).network === 'recorded' && recordedNetwork(recording, plan);
  return testCode(plan, { storageState: options.storageState, ...mocks, withoutState });
}
