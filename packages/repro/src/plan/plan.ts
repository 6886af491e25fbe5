import type { NamedSubject } from '@peek/analysis/subject/name-subject';
import type { ProblemRow } from '@peek/protocol/rows';
import type { Viewport } from '@peek/protocol/viewport';
import type { Expectation } from '../expectations/expectation';
import type { WatchOptions } from '../runtime/watch';
import { isSecret, type Secret, type Step } from '../steps/step';
import type { Edit } from './edits';
import type { Start } from './start';

/** What a person did, and what must hold for their bug to be gone. It is plain data, so another process can run it. */
export interface Plan {
  from: number;
  to: number;
  /** When the recording shows what the last step led to. */
  moment: number;
  /** The recorded page's URL at `from`, and where the app runs now if that is elsewhere. */
  address: { recorded: string; baseUrl?: string };
  viewport: Viewport;
  colorScheme?: 'dark';
  start: Start;
  steps: Step[];
  subject?: NamedSubject;
  /** The error, failed request, dead click or slow interaction that is watched for. */
  problem?: ProblemRow;
  expectations: Expectation[];
  /** The index of the step at which the bug first showed. Past it, a mended app may do as it likes. */
  failingStep: number;
  /** How long to watch after the last step, counted like a step's `settleMs`. */
  watchMs: number;
  watch: WatchOptions;
  /** Texts that may be the bug, which neither a locator nor a checkpoint may rely on. */
  suspectTexts: string[];
  /** Those of them that a program makes up anew on each visit. */
  madeUp: string[];
  /** The edits that make a step other than the person's. */
  edits: Edit[];
  /** The recorded page was asked for with a login that the steps do not make. */
  needsLogin: boolean;
  /** A password field at the end means a login wall. */
  endsWithoutLogin: boolean;
  /** The page showed something before the failing step, so a blank one at the end has crashed. */
  showsContent: boolean;
  /** How each `confirm()` and `prompt()` was answered, in order. */
  answers: (boolean | string | Secret)[];
  /** Ways in which the steps fall short of what happened. */
  caveats: string[];
}

export type Network = 'live' | 'recorded';

/** A request that puts an app's data back. */
export interface Reset {
  method: string;
  path: string;
}

/** Each masked value of a plan, once. */
export function secretsOf({ steps, answers }: Plan): Secret[] {
  const all = [...steps.map(({ action }) => action[1]), ...answers].filter(isSecret);
  return [...new Map(all.map((secret) => [secret.variable, secret])).values()];
}

/** The plan, with a caveat for each masked value that a run goes without. */
export function givenSecrets(plan: Plan, values: Record<string, string | undefined>): Plan {
  const lacking = secretsOf(plan).filter(
    ({ variable, otherwise }) => otherwise !== undefined && !values[variable],
  );
  const caveats = lacking.map(
    ({ variable }) => `A masked value is left out of the steps, since ${variable} is not set.`,
  );
  return { ...plan, caveats: [...plan.caveats, ...caveats] };
}

/** The time at which a run's clock starts. A live login could seem not to be valid yet on an earlier day. */
export function dateOf(
  plan: Plan,
  { loggedIn, mocked }: { loggedIn: boolean; mocked: boolean },
): string | undefined {
  const logsIn = loggedIn || plan.needsLogin || secretsOf(plan).length > 0;
  return logsIn && !mocked ? undefined : new Date(plan.from).toISOString();
}
