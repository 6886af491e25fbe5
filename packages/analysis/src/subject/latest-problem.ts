import type { ProblemRow, Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { GESTURES, type PlacedProblem, placeProblem } from './place-problem';

/** React logs these as errors: its advice, and in versions before 19 its note on an error that it has just thrown. */
const FRAMEWORK_NOTICE =
  /^(Warning: |The above error occurred in |Invalid DOM property|Received `|React does not recognize|MUI: )|^(?!\w*Error\b).*https:\/\/react\.dev\/link\/(?!hydration)/s;
/** An exception that was caught and logged, as by an error boundary. */
const LOGGED_EXCEPTION = /\b[A-Z]\w+(Error|Exception)\b: /;

const CALLS = ['fetch', 'xhr', 'document'];
/** Problems are looked for after each of the last gestures, so that a flood of one cannot hide another. */
const GESTURES_LOOKED_AT = 30;
const PROBLEMS_PER_GESTURE = 8;
const LATEST_LOOKED_AT = 20;
/** A dead click or a refused request is no longer the subject once the person has gone on this far. */
const RECENT_GESTURES = 5;
/** A timer that a gesture set may still throw after this long. */
const TIMER_REACH_MS = 15_000;
/** Past this, what the page throws by itself outranks what a gesture once led to. */
const STALE_MS = 300_000;
/** A dev build is often slow by a little, so only this much outranks an earlier failure. */
const PLAINLY_SLOW_MS = 500;

/** The problem that followed the person's latest actions or, where none did, the latest one. */
export function latestProblem(recording: Recording, window: TimeWindow): ProblemRow | undefined {
  const gestures = recording.rows('action', {
    ...window,
    tags: GESTURES,
    newestFirst: true,
    limit: GESTURES_LOOKED_AT,
  });
  const all = problemsAround(recording, gestures, window).filter(
    (problem) => !wasMended(recording, problem.row, window) && !isBlockedDecoration(problem),
  );
  const gesturesSince = ({ after }: PlacedProblem): number =>
    gestures.filter(({ ts }) => ts > (after?.ts ?? 0)).length;

  const failures = all.filter(({ row }) => isFailure(row));
  const followed = failures.filter(
    (problem) => followsGesture(problem, failures) && !isBackground(problem, failures),
  );
  const failure = firstOfLastGesture(followed);
  const symptom = all.findLast(
    (problem) =>
      isSymptom(problem) && problem.row.kind !== 'interaction' && gesturesSince(problem) < RECENT_GESTURES,
  );
  const slow = all.findLast((problem) => problem.row.kind === 'interaction' && gesturesSince(problem) === 0);

  // Many apps probe for something as they load, and work well without it.
  const recent = all.filter(
    (problem) => problem.row.kind === 'console' || gesturesSince(problem) < RECENT_GESTURES,
  );
  // A page that throws as it loads again outranks what only may have been wrong before.
  const crash = failures.findLast(
    ({ row, after, prompt }) => prompt && after?.kind === 'load' && isException(row),
  );
  const isNewCrash =
    crash &&
    failures.every(({ row }) => row.load === crash.row.load || wordingOf(row) !== wordingOf(crash.row));
  if (!failure && isNewCrash && symptom && crash.row.ts > symptom.row.ts) return crash.row;
  if (!failure)
    return (symptom ?? plainlySlow(slow) ?? firstOfLastBurst(failures) ?? slow ?? lastResort(recent))?.row;
  const thrown = failures.findLast(({ row }) => row.kind === 'console' && row.source !== 'console');
  if (thrown && thrown.row.ts - failure.row.ts > STALE_MS && !isBackground(thrown, failures))
    return thrown.row;
  // A page that has crashed answers no click, and a retry of what failed says nothing new.
  const later = [symptom, plainlySlow(slow)].find(
    (problem) => problem && gesturesSince(problem) === 0 && isOtherControl(problem.after, failure.after),
  );
  return (later ?? failure).row;
}

/** In order of time. */
function problemsAround(
  recording: Recording,
  gestures: Row<'action'>[],
  window: TimeWindow,
): PlacedProblem[] {
  const starts = [...gestures.map(({ ts }) => ts), recording.loadAt(window.to ?? Infinity)?.ts ?? 0];
  const rows = [
    ...recording.problems({ ...window, newestFirst: true, limit: LATEST_LOOKED_AT }),
    ...recording.rows('console', {
      ...window,
      problemsOnly: true,
      newestFirst: true,
      limit: LATEST_LOOKED_AT,
    }),
    ...starts.flatMap((ts) =>
      recording.problems({
        from: Math.max(ts, window.from ?? 0),
        to: window.to,
        limit: PROBLEMS_PER_GESTURE,
      }),
    ),
  ];
  return [...new Map(rows.map((row) => [row.id, row])).values()]
    .filter(({ kind }) => kind !== 'marker')
    .sort((a, b) => a.ts - b.ts || a.id.localeCompare(b.id, 'en', { numeric: true }))
    .map((row) => placeProblem(recording, row));
}

/** An error, or a call that the server could not serve. A 4xx is too often by design. */
export function isFailure(row: ProblemRow): boolean {
  if (row.kind === 'console') return row.source !== 'console' || !FRAMEWORK_NOTICE.test(row.message);
  if (row.kind !== 'request' || !CALLS.includes(row.type)) return false;
  return row.graphqlError !== undefined || row.serverError === true || (row.status ?? 0) >= 500;
}

/** What a gesture led to that throws nothing, and that may be by design. */
function isSymptom({ row, after, prompt }: PlacedProblem): boolean {
  if (!prompt || after?.kind !== 'action' || row.kind === 'console') return false;
  return row.kind !== 'request' || CALLS.includes(row.type);
}

/** Many pages load with a font or a picture that their policy blocks, and work well without it. */
function isBlockedDecoration({ row, after, prompt }: PlacedProblem): boolean {
  const isBlocked =
    row.kind === 'console' && /^Content Security Policy: (font|style|img|media|manifest)-/.test(row.message);
  return isBlocked && !(prompt && after?.kind === 'action');
}

function plainlySlow(problem: PlacedProblem | undefined): PlacedProblem | undefined {
  return problem?.row.kind === 'interaction' && problem.row.processingMs >= PLAINLY_SLOW_MS
    ? problem
    : undefined;
}

export function isException(row: ProblemRow): boolean {
  return row.kind === 'console' && (row.source !== 'console' || LOGGED_EXCEPTION.test(row.message));
}

/** A page that the person opened counts too, unless it only says again what was said before. */
function followsGesture({ row, after, prompt }: PlacedProblem, all: PlacedProblem[]): boolean {
  if (after?.kind === 'action')
    return prompt || ((isException(row) || row.kind === 'request') && row.ts - after.ts <= TIMER_REACH_MS);
  const isNew = all.every(
    (other) => other.row.ts >= (after?.ts ?? 0) || wordingOf(other.row) !== wordingOf(row),
  );
  const wentThere = all.some((other) => other.after?.kind === 'action' && other.row.ts < row.ts);
  return prompt && wentThere && isNew && !after?.unprompted && after?.how === 'navigate';
}

/** What keeps coming with no gesture before it may also come just after one. */
function isBackground(problem: PlacedProblem, all: PlacedProblem[]): boolean {
  const repeats = all.filter(({ row }) => wordingOf(row) === wordingOf(problem.row));
  const [first] = repeats;
  const unprompted = repeats.filter(({ prompt }) => !prompt).length;
  return unprompted >= 2 && !(first?.prompt && first.after?.kind === 'action');
}

function wordingOf(row: ProblemRow): string {
  return (row.kind === 'console' ? row.message : row.kind === 'request' ? row.url : row.id).replace(
    /\d+/g,
    '',
  );
}

/** What came later is more often a consequence, or a note on the first. */
function firstOfLastGesture(problems: PlacedProblem[]): PlacedProblem | undefined {
  const own = problems.filter(({ after }) => after?.id === problems.at(-1)?.after?.id);
  const prompt = own.filter((problem) => problem.prompt);
  return gravest(prompt.length > 0 ? prompt : own);
}

function firstOfLastBurst(problems: PlacedProblem[]): PlacedProblem | undefined {
  const last = problems.findLast(({ row }) => row.kind === 'console') ?? problems.at(-1);
  return gravest(problems.filter(({ row }) => last && Math.abs(last.row.ts - row.ts) <= 100));
}

/** An error names a line, which a failed request does not, and a thrown one has its own stack. */
function gravest(problems: PlacedProblem[]): PlacedProblem | undefined {
  const errors = problems.filter(({ row }) => row.kind === 'console');
  const thrown = errors.find(({ row }) => row.kind === 'console' && row.source !== 'console');
  return thrown ?? errors.find(({ row }) => isException(row)) ?? errors[0] ?? problems[0];
}

/** A framework's notice, or a file or a call that failed as the page loaded. */
function lastResort(all: PlacedProblem[]): PlacedProblem | undefined {
  const requests = all.filter(({ row, after }) => row.kind === 'request' && after?.kind !== 'action');
  return (
    all.findLast(({ row }) => row.kind === 'console') ??
    requests.findLast(({ row }) => row.kind === 'request' && CALLS.includes(row.type)) ??
    all.findLast(({ row }) => row.kind === 'request' && !CALLS.includes(row.type))
  );
}

function isOtherControl(later: PlacedProblem['after'], earlier: PlacedProblem['after']): boolean {
  if (later?.kind !== 'action' || earlier?.kind !== 'action' || later.ts <= earlier.ts) return false;
  return later.target?.node !== earlier.target?.node && later.target?.name !== earlier.target?.name;
}

/** A later try of the same request went well. */
function wasMended(recording: Recording, row: ProblemRow, { to }: TimeWindow): boolean {
  if (row.kind !== 'request' || row.graphqlError !== undefined) return false;
  const { ts, method, url } = row;
  return recording
    .rows('request', { from: ts + 1, to, tags: [row.type], text: url, limit: LATEST_LOOKED_AT })
    .some((later) => later.method === method && later.url === url && later.status && !later.problem);
}
