import { gzipSync } from 'node:zlib';
import { PeekError } from '@peek/protocol/errors';
import { type ArgsOf, answerKey, type EmbeddedSession, PANES } from '@peek/protocol/viewer-calls';
import type { Recording } from '@peek/store/recording';
import { ANSWERS, type SessionCall } from '../view/answers';
import { lineOf } from '../view/line-of';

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
    keep(name, args, answerOrFailure(recording, name, args));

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
  ask('test', {});
  for (const { id } of overview.problems.slice(0, MAX_TESTS)) ask('test', { id });
  return { session: recording.info.id, answers };
}

/** A session from which no test can be made still replays, and its button gives the reason. */
function answerOrFailure<Name extends SessionCall>(
  recording: Recording,
  name: Name,
  args: Omit<ArgsOf<Name>, 'session'>,
): unknown {
  try {
    return ANSWERS[name](recording, args);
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
