import { gzipSync } from 'node:zlib';
import { lineOf } from '@peek/analysis/view/line-of';
import { PeekError } from '@peek/protocol/errors';
import { type ArgsOf, answerKey, type EmbeddedSession, PANES } from '@peek/protocol/viewer-calls';
import { generateTest } from '@peek/repro/test-code/generate-test';
import type { Recording } from '@peek/store/recording';
import { ANSWERS, type SessionCall } from './answers';

const MAX_MEGABYTES = 100;
/** A test replays the session up to its error, so each one costs a pass over the recording. */
const MAX_TESTS = 10;
const MAX_REPEATS_EXPLAINED = 100;

/** Every answer that the viewer may ask for about a session. */
export function embeddedSession(recording: Recording): EmbeddedSession {
  const answers: EmbeddedSession['answers'] = {};
  let size = 0;
  const keep = (name: SessionCall, args: object, answer: unknown): void => {
    const json = JSON.stringify(answer);
    size += json.length;
    refuseAbove(size);
    answers[answerKey(name, args)] = gzipSync(json).toString('base64');
  };
  const ask = <Name extends SessionCall>(name: Name, args: Omit<ArgsOf<Name>, 'session'>): void =>
    keep(
      name,
      args,
      answerOrFailure(() => ANSWERS[name](recording, args)),
    );
  const askTest = (args: { id?: string }): void =>
    keep(
      'test',
      args,
      answerOrFailure(() => generateTest(recording, { errorId: args.id }, { withoutState: true })),
    );

  refuseAbove(recording.chunks().reduce((sum, chunk) => sum + chunk.size, 0));
  const overview = ANSWERS.overview(recording, {});
  keep('overview', {}, { ...overview, info: { ...overview.info, live: false, profile: null } });
  for (const { load, stretches } of overview.loads)
    for (const { to } of stretches) ask('events', { load, to });
  for (const asset of overview.assets) ask('asset', asset);
  for (const pane of PANES) {
    const rows = recording.rows(pane);
    keep('lines', { pane }, rows.map(lineOf));
    if (pane === 'request') for (const { id } of rows) ask('request', { id });
  }
  const repeats = recording.problems({ newestFirst: true, limit: MAX_REPEATS_EXPLAINED });
  for (const id of new Set([...overview.problems, ...repeats].map((row) => row.id))) ask('problem', { id });
  askTest({});
  for (const { id } of overview.problems.slice(0, MAX_TESTS)) askTest({ id });
  return { session: recording.info.id, answers };
}

/** A session from which no test can be made still replays, and its button gives the reason. */
function answerOrFailure(answer: () => unknown): unknown {
  try {
    return answer();
  } catch (error) {
    if (error instanceof PeekError) return { failure: error.message };
    throw error;
  }
}

function refuseAbove(size: number): void {
  if (size <= MAX_MEGABYTES * 1024 ** 2) return;
  throw new PeekError(
    'too_large',
    `This session holds more than the ${MAX_MEGABYTES} MB, before compression, that one HTML file may.`,
    'Export it with `--format bundle`, which `peek sessions import` and `peek view` open.',
  );
}
