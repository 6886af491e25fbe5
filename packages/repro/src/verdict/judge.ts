import { clip } from '@peek/protocol/text';
import { asksForText, REFUSAL, type Result } from '../expectations/expectation';
import type { Plan } from '../plan/plan';
import { explainFault, kindOfFault, OTHER_DATA } from '../run/diagnose';
import type { Difference, Divergence, Report, RunTerms } from '../run/report';
import type { Changes } from './changes';

export type Verdict = 'reproduced' | 'fixed' | 'passed' | 'diverged';

export interface Judgement {
  verdict: Verdict;
  divergence?: Divergence;
  /** With `fixed`, why that can be believed. */
  evidence?: string[];
  /** The bug did not show, though nothing has changed since the recording. */
  blind?: boolean;
}

/** All that a verdict rests on. */
export interface Case {
  plan: Pick<Plan, 'expectations' | 'subject' | 'caveats'>;
  terms: RunTerms;
  report: Omit<Report, 'fingerprint'>;
  /** How each expectation came out on the recorded moment. */
  recorded: Result[];
  /** When these steps were last seen to reproduce the bug. */
  controlAt?: number;
  /** That run got the recorded answers, and so did any before it: repeating the writes changes nothing. */
  repeatsAlike?: boolean;
  /** These steps were seen to miss the bug while the code was as recorded. */
  blind?: boolean;
  /** Since that run or, without one, since the recording. */
  changes: Changes;
  /** Beside the plan's: what the run's start and network lacked. */
  caveats: string[];
  /** The recording has a problem or a mark, whatever this run is about. */
  hasBug: boolean;
}

const RUN_CONTROL =
  'If you have edited the app, undo that (git stash) and call rerun_session: once it says reproduced, put the edit back and call it again. If it does not reproduce, the steps lack something: give an earlier from, or storageState.';
const GIVE_EXPECT = 'Say what is right with expect, such as [{"kind":"text_equals","expected":"…"}].';

/** An error that does not come proves nothing, so `fixed` has to be earned. docs/repro.md states the rules. */
export function judge(facts: Case): Judgement {
  const { plan, report, recorded, terms } = facts;
  const { expectations } = plan;
  if (expectations.some(({ kind }, at) => kind === 'absence' && report.results[at]?.passed === false))
    return { verdict: 'reproduced' };
  if (report.stopped) return diverged(report.stopped);
  // A refusal is the app's own doing where the conditions ask for its words.
  const isAskedFor = expectations.some(
    (each, at) => asksForText(each) && !recorded[at]?.passed && report.results[at]?.passed,
  );
  const faults = report.faults.filter((line) => !isAskedFor || !REFUSAL.test(line));
  const outage = faults.find((line) => kindOfFault(line) === 'outage');
  if (outage) return diverged(explainFault(outage, terms));
  if (expectations.some((_each, at) => !report.results[at]))
    return diverged({
      reason: 'the page went away before it could be judged',
      remedy: 'Say what should be true on the next page with expect.',
    });

  const failing = [...expectations.keys()].filter((at) => !report.results[at]?.passed);
  const asRecorded = failing.some(
    (at) =>
      expectations[at]?.kind !== 'condition' ||
      (!recorded[at]?.passed && isSameActual(report.results[at], recorded[at])),
  );
  if (asRecorded) return { verdict: 'reproduced' };
  const fault = faults[0] ?? (isAskedFor || terms.reset ? undefined : report.refusal);
  if (fault) return diverged(explainFault(fault, terms));
  const [difference] = report.differences;
  if (failing.length > 0) {
    if (difference) return diverged(explainDifference(difference, OTHER_DATA));
    if (failing.some((at) => !recorded[at]?.passed)) return { verdict: 'reproduced' };
    return diverged({
      reason: 'a condition fails that held in the recording',
      remedy: 'See expectations: the edit may have broken it.',
    });
  }

  const grave = report.differences.find((each) => each.grave);
  if (grave) return diverged(explainDifference(grave, OTHER_DATA));
  const wereFailing = expectations.filter((_each, at) => !recorded[at]?.passed);
  if (wereFailing.length === 0) return withoutBug(facts);
  if (wereFailing.every(({ kind }) => kind === 'change')) {
    const shown = (result: Result | undefined) => clip(String(result?.actual ?? '(it is missing)'), 200);
    return diverged({
      reason: 'what was marked looks different now, and only expect can say whether that is right',
      recorded: shown(recorded[0]),
      now: shown(report.results[0]),
      remedy: GIVE_EXPECT,
    });
  }
  return weighFix(facts);
}

function diverged(divergence: Divergence): Judgement {
  return { verdict: 'diverged', divergence };
}

function isSameActual(now: Result | undefined, recorded: Result | undefined): boolean {
  return JSON.stringify(now?.actual) === JSON.stringify(recorded?.actual);
}

function explainDifference({ step, what, recorded, now }: Difference, remedy: string): Divergence {
  return {
    step: step + 1,
    reason: `${what} is not as it was recorded`,
    recorded: recorded ?? '(nothing)',
    now: now ?? '(nothing)',
    remedy,
  };
}

function withoutBug({ plan, report, hasBug }: Case): Judgement {
  if (hasBug && plan.expectations.length > 0)
    return diverged({
      reason: 'the conditions held in the recording too, so they do not describe its bug',
      remedy: 'Give expect a condition that the recorded page fails: see expectations for what it showed.',
    });
  const [difference] = report.differences;
  if (difference)
    return diverged(explainDifference(difference, `If that is the fix, say so with expect. ${OTHER_DATA}`));
  if (plan.caveats.length > 0)
    return diverged({
      reason: 'the steps fall short of what the person did (see caveats)',
      remedy: 'Have the user try it in their browser.',
    });
  return { verdict: 'passed' };
}

/** The bug did not show. Whether that is the code's doing is what is left to weigh. */
function weighFix({
  plan,
  report,
  terms,
  controlAt,
  repeatsAlike,
  blind,
  changes,
  caveats,
}: Case): Judgement {
  const [difference] = report.differences;
  if (controlAt === undefined && difference)
    return diverged(explainDifference(difference, `${RUN_CONTROL} ${OTHER_DATA}`));
  if (controlAt === undefined && plan.caveats.length + caveats.length > 0)
    return diverged({
      reason:
        'the bug did not show, but the run falls short of what the person did (see caveats), and these steps were never seen to reproduce it',
      remedy: RUN_CONTROL,
    });

  // What earlier runs wrote changes the server's answers too, and is no fix.
  const wrote = report.writes.length > 0 && !terms.reset;
  const saysWhatIsRight = plan.expectations.some(({ kind }) => kind === 'condition');
  const values =
    wrote && !repeatsAlike ? [] : [...changes.words, ...(saysWhatIsRight ? changes.numbers : [])];
  const answers = [...changes.answers, ...values];
  const since = controlAt === undefined ? 'the recording' : 'the run that reproduced it';
  if (changes.code.length + answers.length === 0)
    return {
      blind: controlAt === undefined,
      ...diverged({
        reason: `the bug did not show, but neither the code nor the server's answers are seen to have changed since ${since}`,
        remedy:
          `If you have edited the app, check that its server has rebuilt. If not, the bug needs something that this run lacked, such as stored state, a gesture or timing: give an earlier from, or storageState. ${wrote ? `Other values in an answer may come from the repeated writes. ${OTHER_DATA}` : ''}`.trim(),
      }),
    };
  if (blind && controlAt === undefined)
    return diverged({
      reason: 'the bug did not show, but neither did it in a run of these steps before the code changed',
      remedy:
        'The steps lack something that the bug needs. Supply it with edits, files or an earlier from, or have the user try the fix in their browser.',
    });
  const rowDiffers = report.differences.find(({ inRow }) => inRow);
  if (
    controlAt !== undefined &&
    changes.data &&
    changes.page &&
    (changes.lostLines || rowDiffers) &&
    !saysWhatIsRight
  ) {
    const reason = `the bug did not show, but before the failing step the page had other data than in ${since}`;
    return diverged({
      ...(difference && explainDifference(rowDiffers ?? difference, '')),
      reason,
      remedy: `${OTHER_DATA} If that data is the fix, say so with expect.`,
    });
  }

  const list = (names: string[]) =>
    `${names
      .slice(0, 3)
      .map((name) => clip(name, 100))
      .join(', ')}${names.length > 3 ? ` and ${names.length - 3} more` : ''}`;
  return {
    verdict: 'fixed',
    evidence: [
      controlAt === undefined
        ? 'The run matched every checkpoint of the recording, with no caveat.'
        : `These steps reproduced the bug at ${new Date(controlAt).toISOString()}.`,
      changes.code.length > 0 && `The code has changed since: ${list(changes.code)}.`,
      answers.length > 0 && `The server answers differently: ${list(answers)}.`,
      saysWhatIsRight && 'The conditions fail on the recorded page, and hold now.',
      'The failing step was reached, and nothing else broke.',
    ].filter((line) => typeof line === 'string'),
  };
}
