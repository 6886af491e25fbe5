import { wholeRequest } from '@peek/analysis/server/whole-request';
import { lineOf } from '@peek/analysis/view/line-of';
import { overview } from '@peek/analysis/view/overview';
import { problemView } from '@peek/analysis/view/problem-view';
import { PeekError } from '@peek/protocol/errors';
import {
  type AnswerOf,
  type ArgsOf,
  type CallName,
  LINES_EACH_WAY,
  type Line,
} from '@peek/protocol/viewer-calls';
import { generateTest } from '@peek/repro/test-code/generate-test';
import type { Recording } from '@peek/store/recording';

const MAX_MESSAGES = 200;

export type SessionCall = Exclude<CallName, 'sessions'>;

/** The viewer's questions about one session, for the server and the HTML export alike. */
export const ANSWERS: {
  [Name in SessionCall]: (recording: Recording, args: Omit<ArgsOf<Name>, 'session'>) => AnswerOf<Name>;
} = {
  overview,
  events: (recording, { load, to }) => recording.eventsAt(load, to),
  problem: (recording, { id }) => problemView(recording, id),
  test: (recording, { id }) => generateTest(recording, { errorId: id }),

  asset(recording, { url, ts }) {
    const asset = recording.asset(url, ts);
    if (!asset?.content) throw gone('file');
    return { contentType: asset.contentType ?? '', base64: asset.content.toString('base64') };
  },

  lines(recording, { pane, ts, problemsOnly, text }) {
    const query = { problemsOnly, text, limit: LINES_EACH_WAY };
    return [
      ...recording.rows(pane, { ...query, to: ts, newestFirst: true }).reverse(),
      ...recording.rows(pane, { ...query, from: ts + 1 }),
    ].map(lineOf);
  },

  request(recording, { id }) {
    const row = recording.row(id);
    if (row?.kind !== 'request') throw gone('request');
    const messages = recording.rows('message', { tags: [id], from: row.ts, limit: MAX_MESSAGES });
    return {
      ...wholeRequest(recording, row),
      line: lineOf(row),
      messages: messages.map(
        ({ ts, direction, body }): Line => ({
          ts,
          kind: 'change',
          tag: direction,
          text: body.text ?? `(${body.omitted})`,
        }),
      ),
      messageCount: recording.count('message', { tags: [id], from: row.ts }),
    };
  },
};

function gone(what: string): PeekError {
  return new PeekError('not_found', `The recording has no such ${what}.`, 'Reload the page.');
}
