import { problemMessage } from '@peek/analysis/describe-rows';
import { redactText } from '@peek/protocol/redact/text';
import { clip, plural } from '@peek/protocol/text';
import type { Expectation } from '@peek/repro/expectations/expectation';
import type { Outcome } from '@peek/repro/loop';
import type { NetworkChoice } from '@peek/repro/run/choose-network';

const MAX_WRITES = 30;
const MAX_VALUE_CHARS = 200;

const ASKS: Record<Exclude<Expectation['kind'], 'condition'>, string> = {
  absence: 'does_not_happen',
  effect: 'click_has_effect',
  speed: 'interaction_is_quick',
  change: 'marked_has_changed',
};

/** The fields that every tool which runs the steps replies with. */
export function outcomeFields({
  job: { plan },
  verdict,
  divergence,
  evidence,
  report,
  recorded,
  writes,
  caveats,
}: Outcome) {
  const shown = (value: unknown) =>
    typeof value === 'string' ? clip(redactText(value), MAX_VALUE_CHARS) : value;
  const step = divergence?.step && Math.min(divergence.step, plan.steps.length);
  return {
    verdict,
    subject: plan.subject,
    evidence,
    divergence: divergence && {
      ...divergence,
      step,
      action: step ? plan.steps[step - 1]?.description : undefined,
    },
    expectations: plan.expectations.map((expectation, at) => ({
      ...(expectation.kind === 'condition' ? expectation.condition : { kind: ASKS[expectation.kind] }),
      // Null where the run did not get far enough.
      passed: (report.stopped && report.results[at]?.passed ? undefined : report.results[at]?.passed) ?? null,
      actual: shown(report.results[at]?.actual ?? null),
      recorded: shown(recorded[at]?.actual),
    })),
    writes: writes.slice(0, MAX_WRITES),
    caveats: caveats.length > 0 ? caveats : undefined,
  };
}

export function networkPhrase({ network, instead }: NetworkChoice): string {
  return `the ${network} network${instead ? `, since ${instead}` : ''}`;
}

/** Empty where nothing was sent that could change data. */
export function writesSentence({ writes }: Outcome): string {
  if (writes.length === 0) return '';
  const names = [
    ...new Set(
      writes.map(({ method, url }) => `${method} ${clip(url.replace(/^\w+:\/\/[^/]+|\?.*/g, ''), 60)}`),
    ),
  ];
  return ` It sent ${plural(writes.length, 'write')}: ${names.slice(0, 3).join(', ')}${names.length > 3 ? ', …' : ''}.`;
}

export function divergencePhrase({ divergence, job }: Outcome): string {
  const { steps } = job.plan;
  const { step, reason, recorded, now } = divergence ?? {};
  const where = !step
    ? ''
    : step > steps.length
      ? ' after the last step'
      : ` at step ${step} of ${steps.length} (${steps[step - 1]?.description})`;
  const quoted = (text: string) => JSON.stringify(clip(text, 80));
  return `${where}: ${reason}${recorded !== undefined && now !== undefined ? `. It was ${quoted(recorded)}, and is ${quoted(now)}` : ''}`;
}

export function verdictSentence(outcome: Outcome): string {
  const { verdict, report } = outcome;
  const { steps, subject, problem, expectations } = outcome.job.plan;
  const all = steps.length === 1 ? 'the one step' : `all ${steps.length} steps`;
  if (verdict === 'diverged') return `Diverged${divergencePhrase(outcome)}.`;
  if (verdict === 'passed')
    return `Passed: ${all} ran, and led to the recorded page. There was no bug to watch for.`;
  const at = verdict === 'fixed' ? 0 : report.results.findIndex((result) => result?.passed === false);
  const actual = clip(JSON.stringify(report.results[at]?.actual) ?? '', 150);
  const [still, gone] = {
    absence: [
      (problem ? clip(problemMessage(problem).split('\n', 1)[0] ?? '', 200) : '').replace(/\.$/, ''),
      problem?.kind === 'request' ? 'the request did not fail' : 'the error did not happen',
    ],
    effect: ['the click still changes nothing', 'the click has an effect now'],
    speed: Array(2).fill(
      `the interaction took ${actual} ms, against ${outcome.recorded[at]?.actual} ms in the recording`,
    ),
    change: [`what was marked still says ${actual}`, ''],
    condition: [
      `expected ${subject?.kind === 'expectation' ? subject.message : 'otherwise'}, but got ${actual}`,
      'the conditions hold',
    ],
  }[expectations[at]?.kind ?? 'absence'];
  return verdict === 'fixed' ? `Fixed: ${all} ran, and ${gone}.` : `Reproduced: ${still}.`;
}
