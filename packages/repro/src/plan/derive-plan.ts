import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import { PeekError } from '@peek/protocol/errors';
import type { ProblemRow } from '@peek/protocol/rows';
import { DEFAULT_VIEWPORT } from '@peek/protocol/viewport';
import type { Recording } from '@peek/store/recording';
import { pageLines } from '../checkpoints/page-text';
import { expectationsOfPage } from '../expectations/of-page';
import { expectationOfProblem } from '../expectations/of-problem';
import { isMove, type Move, movesOf } from '../steps/moves';
import type { Step } from '../steps/step';
import { StepWriter, viewportAt } from '../steps/step-writer';
import { addStepsElsewhere } from '../steps/steps-elsewhere';
import { applyEdits, type Edit } from './edits';
import { type GoalOptions, goalOf, isRepeat } from './goal';
import { needsLogin, showsPasswordField } from './login';
import type { Plan } from './plan';
import { rebaser } from './rebase';
import { beforeEdit, spanOf } from './span';
import { startOf } from './start';
import { visitsOf } from './visits';
import { watchOptionsOf } from './watch-options';
import { delayOf, MAX_WATCH_MS, timeToRest, watchTimeFor } from './watch-time';

const MAX_PROBLEMS = 500;
const DIALOGS = ['accept-dialog', 'dismiss-dialog'];

export interface PlanOptions extends GoalOptions {
  baseUrl?: string;
  /** Paths for the uploads, by recorded file name. */
  files?: Record<string, string>;
  edits?: Edit[];
  /** A later start that was seen to do. Unlike `from`, it has no say in the subject. */
  startAt?: number;
  /** Names that a program makes up anew on each visit. */
  madeUp?: string[];
  /** Beside the built-in list. */
  destructiveTerms?: readonly string[];
}

/** The steps from the page load before the subject, or from `from`, up to that subject. With none, all steps. */
export function derivePlan(recording: Recording, options: PlanOptions = {}): Plan {
  try {
    return planOf(recording, options);
  } catch (error) {
    if (!(error instanceof TypeError && 'code' in error && error.code === 'ERR_INVALID_URL')) throw error;
    throw new PeekError(
      'invalid_recording',
      'The recording holds an address that is no URL, so its steps cannot be repeated.',
      'Record the steps again, or pass a later from.',
    );
  }
}

function planOf(recording: Recording, options: PlanOptions): Plan {
  const goal = goalOf(recording, options);
  const { subject, end, problem, mark } = goal;
  const { load, from, to } = spanOf(recording, goal, { ...options, from: options.startAt ?? options.from });
  const address = { recorded: recording.urlAt(from) ?? load.url, baseUrl: options.baseUrl };
  const rebase = rebaser(address);
  const start = startOf(recording, load, from);

  const lastAt = end?.kind === 'request' && end.type !== 'document' ? end.ts : to;
  const nextAction = recording.rows('action', { from: lastAt + 1, limit: 5 }).find(isMove);
  const beyond = nextAction?.ts ?? recording.info.lastAt + 1;
  const allMoves = movesOf(
    recording,
    { kind: 'navigation', type: 'goto', ts: from, url: address.recorded },
    beyond - 1,
  );
  const moves = allMoves.filter(({ ts }, index) => index === 0 || ts <= lastAt);
  const until = allMoves[moves.length]?.ts ?? beyond;
  const moment = end && !mark ? Math.max(to, beforeEdit(recording, to, until - 1)) : to;

  const ofPage = expectationsOfPage(recording, goal, { from, lastStepAt: (moves.at(-1) as Move).ts, moment });
  const { madeUp = [] } = options;
  const suspectTexts = [...ofPage.suspectTexts, ...madeUp];
  const destructiveTerms = options.destructiveTerms ?? [];
  const { files } = options;
  const context = {
    rebase,
    destructiveTerms,
    hasBug: !!subject,
    suspectTexts,
    files,
    hasTouch: start.emulation.hasTouch,
  };
  const writer = new StepWriter(recording, context);
  writer.write(moves, to, until);
  // The side panel takes its room from the page, so a resize before a mark is none of the person's steps.
  if (problem?.kind === 'console' && !mark) writer.followResize(to);
  const { steps } = writer;
  const visits = visitsOf(recording, { from, to: lastAt });
  const caveatsElsewhere = addStepsElsewhere(steps, visits, context);
  const edits = applyEdits(recording, steps, options.edits ?? [], new URL(rebase(address.recorded)).origin);
  const last = steps.at(-1) as Step;
  // Mending a broken link changes where it leads, and where a step led may be what the conditions are about.
  const leadsAstray = problem?.kind === 'request' ? problem.type === 'document' : goal.conditions.length > 0;
  if (leadsAstray && last.target) last.arrivesAt = undefined;

  const failingStep = subject ? failingStepOf(recording, steps, problem) : steps.length;
  const reader = new DomReader(recording);
  const before = failingStep > 0 ? knownDom(reader, (steps[failingStep] ?? last).ts - 1) : undefined;
  const showsContent = !!before && pageLines(before).length > 0;
  const dialogs = [
    { recording, from, to: moment },
    ...visits.map((visit) => ({ ...visit, from: visit.load.ts })),
  ]
    .flatMap((page) => page.recording.rows('action', { from: page.from, to: page.to, tags: DIALOGS }))
    .sort((a, b) => a.ts - b.ts);
  const restMs = !problem || mark || goal.conditions.length > 0 ? timeToRest(recording, last.ts, moment) : 0;
  return {
    from,
    to,
    moment,
    address,
    viewport: writer.firstViewport ?? viewportAt(reader, to) ?? DEFAULT_VIEWPORT,
    colorScheme: load.colorScheme === 'dark' ? 'dark' : undefined,
    start,
    steps,
    subject,
    problem,
    expectations: [
      ...(problem ? [expectationOfProblem(recording, problem, steps, rebase)] : []),
      ...ofPage.expectations,
    ],
    failingStep,
    watchMs: Math.max(restMs, problem ? watchTimeFor(recording, problem, moves) : (writer.lastSettleMs ?? 0)),
    watch: watchOptionsOf(recording, { from: load.ts, to, moment, lastStepAt: last.ts }, problem, rebase),
    suspectTexts,
    madeUp,
    edits,
    needsLogin: needsLogin(recording, steps, from, to),
    endsWithoutLogin:
      (!last.target || !!last.loadsDocument) && !showsPasswordField(recording, Math.max(to, until - 1)),
    showsContent,
    answers: dialogs.map(({ type, value, masked }) =>
      masked ? writer.secrets.optional('PROMPT', '') : (value ?? type === 'accept-dialog'),
    ),
    caveats: [
      ...new Set([...writer.caveats, ...caveatsElsewhere]),
      edits.length > 0 && 'Edits make the steps other than those that the person did.',
      problem &&
        delayOf(recording, problem, moves) > MAX_WATCH_MS &&
        `The error came over ${MAX_WATCH_MS / 1000} s after the last step, which is longer than a run watches.`,
      recording.gaps({ from, to }).some(({ missing }) => missing === 'all') &&
        'The recording has a gap, in which steps may be missing.',
    ].filter((caveat) => typeof caveat === 'string'),
  };
}

/** The step after which the problem first came. Typing over a field is two steps of one time, and counts from the first. */
function failingStepOf(recording: Recording, steps: Step[], problem: ProblemRow | undefined): number {
  const first =
    problem &&
    recording
      .problems({ from: steps[0]?.ts, to: problem.ts, limit: MAX_PROBLEMS })
      .find((row) => isRepeat(row, problem));
  const ts = steps.findLast((step) => step.ts <= (first?.ts ?? Infinity))?.ts;
  return Math.max(
    0,
    steps.findIndex((step) => step.ts === ts),
  );
}
