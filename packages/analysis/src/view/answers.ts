import { PeekError } from '@peek/protocol/errors';
import {
  type AnswerOf,
  type ArgsOf,
  type CallName,
  LINES_EACH_WAY,
  type Line,
} from '@peek/protocol/viewer-calls';
import type { Recording } from '@peek/store/recording';
import { generatePlaywrightRepro } from '../test-code/generate-playwright-repro';
import { lineOf } from './line-of';
import { overview } from './overview';
import { problemView } from './problem-view';

const MAX_MESSAGES = 200;

export type SessionCall = Exclude<CallName, 'sessions'>;

/** The viewer's questions about one session, for the server and the HTML export alike. */
export const ANSWERS: {
  [Name in SessionCall]: (recording: Recording, args: Omit<ArgsOf<Name>, 'session'>) => AnswerOf<Name>;
} = {
  overview,
  events: (recording, { load, to }) => recording.eventsAt(load, to),
  problem: (recording, { id }) => problemView(recording, id),
  test: (recording, { id }) => generatePlaywrightRepro(recording, { errorId: id }),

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
      ...recording.requestDetail(id),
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
