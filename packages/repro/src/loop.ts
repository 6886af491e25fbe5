import { findSubject } from '@peek/analysis/subject/find-subject';
import { plural } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { checkpointsOf } from './checkpoints/checkpoints';
import type { Result } from './expectations/expectation';
import { recordedResults } from './expectations/recorded-results';
import type { Write } from './guard/guard';
import type { Network, Plan } from './plan/plan';
import { type RecordedNetwork, recordedNetwork } from './plan/recorded-network';
import { canUseRecording, chooseNetwork, type NetworkChoice } from './run/choose-network';
import type { Job, Report, RunTerms } from './run/report';
import { givenSecretsOf, withoutSecrets } from './run/without-secrets';
import { changesBetween } from './verdict/changes';
import { controlKeys, readControl, saveControl } from './verdict/controls';
import type { Fingerprint } from './verdict/fingerprint';
import { type Judgement, judge } from './verdict/judge';

const STATE_NAMES: Record<string, string> = {
  language: 'another language',
  timeZone: 'another time zone',
};

export interface LoopOptions
  extends Omit<RunTerms, 'network' | 'loggedIn'>,
    Pick<Job, 'loan' | 'trial' | 'renamed'> {
  /** Chosen by the plan where it is not given. */
  network?: Network;
  /** Whatever tells this run's login from another's. */
  login?: string;
}

/** A run, and what follows from it. */
export interface Outcome extends Judgement, NetworkChoice {
  job: Job;
  report: Report;
  recorded: Result[];
  caveats: string[];
  /** Those of a live run that the guard stopped come first. */
  writes: Write[];
}

/** The terms and the mocks of a plan's run on one network. */
export function termsOn(
  network: Network,
  recording: Recording,
  plan: Plan,
  options: LoopOptions,
): Pick<Job, 'terms' | keyof RecordedNetwork> {
  const { allowDestructive, secrets, reset } = options;
  if (network === 'live')
    return { terms: { network, allowDestructive, secrets, reset, loggedIn: options.login !== undefined } };
  return { terms: { network, allowDestructive, secrets }, ...recordedNetwork(recording, plan) };
}

/** Has `perform` run a plan, on the recorded network if a live run would do harm, and gives the verdict. */
export async function runPlan(
  recording: Recording,
  given: Plan,
  options: LoopOptions,
  perform: (job: Job) => Promise<Report>,
): Promise<Outcome> {
  const recorded = await recordedResults(recording, given);
  // Conditions that the recording meets name no failing step, so every checkpoint counts.
  const isMet = recorded.every(({ passed }) => passed);
  const plan = isMet ? { ...given, failingStep: given.steps.length, suspectTexts: given.madeUp } : given;
  const checkpoints = checkpointsOf(recording, plan);
  let { network, instead } = chooseNetwork(plan, options);
  const { loan, trial, renamed } = options;
  let job: Job = { plan, checkpoints, loan, trial, renamed, ...termsOn(network, recording, plan, options) };
  let report = await perform(job);
  const { writes } = withoutSecrets(report, givenSecretsOf(job));
  if (report.guarded && network === 'live' && !options.network && canUseRecording(plan)) {
    [network, instead] = [
      'recorded',
      `at step ${report.stopped?.step} of a live run, ${report.stopped?.reason}`,
    ];
    job = { ...job, ...termsOn(network, recording, plan, options) };
    report = await perform(job);
  }

  const keys = controlKeys(recording.info.id, plan, [network, options.login, job.terms.reset, plan.caveats]);
  const { shown, missed = false, blind } = readControl(keys) ?? {};
  const polled = checkpoints.exchanges.flatMap(({ endpoint, background }) => (background ? endpoint : []));
  const changesSince = (before: Fingerprint) => changesBetween(before, report.fingerprint, polled);
  report = withoutSecrets(report, givenSecretsOf(job));
  const caveats = caveatsOf(job, report, options);
  const judgement = judge({
    plan,
    terms: job.terms,
    report,
    recorded,
    controlAt: shown?.ts,
    blind,
    repeatsAlike: shown?.repeatsAlike,
    changes: changesSince(shown?.fingerprint ?? checkpoints.fingerprint),
    caveats,
    hasBug: findSubject(recording, { from: plan.from, to: plan.moment }) !== undefined,
  });
  const [key = ''] = keys;
  if (judgement.verdict === 'reproduced') {
    const { words, numbers } = changesSince(checkpoints.fingerprint);
    const repeatsAlike = !missed && words.length + numbers.length === 0;
    saveControl(key, {
      shown: { ts: Date.now(), fingerprint: report.fingerprint, repeatsAlike },
      missed: false,
    });
  } else if (judgement.verdict === 'diverged' && !report.stopped && plan.subject)
    saveControl(key, { shown, missed: true, blind: blind || judgement.blind });
  // Once the bug has shown, what the run lacked did not matter.
  const told = judgement.verdict === 'diverged' ? [...plan.caveats, ...caveats] : plan.caveats;
  return { ...judgement, network, instead, job, report, recorded, caveats: told, writes };
}

function caveatsOf(
  { plan, checkpoints, replies, networkCaveats = [] }: Job,
  { lackedState }: Report,
  { login, loan }: LoopOptions,
): string[] {
  const kinds = lackedState.map((item) => item.split(' ', 1)[0] ?? '');
  const lacked = [...new Set(kinds)].map(
    (kind) => STATE_NAMES[kind] ?? plural(kinds.filter((each) => each === kind).length, `${kind} item`),
  );
  return [
    !checkpoints.state && 'The recording does not say what was stored in the browser where the steps start.',
    lacked.length > 0 && `The recorded page began with ${lacked.join(', ')}, which the run lacked.`,
    plan.start.incomplete &&
      !(loan && !plan.start.state?.databases && plan.start.whole) &&
      'Some of what the recorded page had stored was masked, binary or too large, so the run lacked it.',
    plan.needsLogin && !login && !replies && 'The recorded page had a login, which the run lacked.',
    ...networkCaveats,
  ].filter((caveat) => typeof caveat === 'string');
}
