import type { Recording } from '@peek/store/recording';
import { derivePlan, type PlanOptions } from '../steps/derive-plan';
import type { Network } from '../steps/plan';
import { recordedReplies } from '../steps/recorded-replies';
import { testCode } from './test-code';

export interface ReproOptions extends Omit<PlanOptions, 'destructiveTerms'> {
  /** The path of a Playwright state file, for the test to log in with. */
  storageState?: string;
  /** `recorded` puts the API's replies into the test, as mocks. The default is `live`. */
  network?: Network;
}

/** The source of a `@playwright/test` file that fails while the recording's last error, or `errorId`, happens. */
export function generatePlaywrightRepro(recording: Recording, options: ReproOptions = {}): string {
  const plan = derivePlan(recording, options);
  const replies = options.network === 'recorded' ? recordedReplies(recording, plan) : undefined;
  return testCode(plan, { storageState: options.storageState, replies });
}
