import { describeRequest } from '@peek/analysis/describe-rows';
import { corsNote } from '@peek/analysis/explain/cors-note';
import { plural } from '@peek/protocol/text';
import { z } from 'zod';
import { sessionArg, windowArgs } from '../args';
import { Listing } from '../listing';
import { defineTool, READS_LOCALLY } from '../tool';

export const getSessionNetworkErrors = defineTool({
  name: 'get_session_network_errors',
  group: 'recordings',
  description:
    'Failed requests (GraphQL errors too), newest first; with all, every request. query is part of the URL.',
  input: { ...sessionArg, all: z.boolean().optional(), query: z.string().optional(), ...windowArgs },
  annotations: READS_LOCALLY,
  async run({ sessionId, all, query, from, to }, call) {
    const recording = await call.recording({ sessionId, from, to });
    const filter = { from, to: to ?? recording.info.lastAt, problemsOnly: !all, text: query };
    const total = recording.count('request', filter);
    const what = all ? 'request' : 'failed request';
    return {
      summary:
        total > 0
          ? `${plural(total, what)}, newest first. get_request gives one's headers and bodies.`
          : `No ${what} ${query ? 'matches' : 'was recorded'}.${all ? '' : ' Pass all for the others.'}`,
      sessionId: recording.info.id,
      requests: new Listing(total, (offset, limit) =>
        recording
          .rows('request', { ...filter, newestFirst: true, offset, limit })
          .map((row) => ({ ...describeRequest(row), cors: corsNote(recording, row) })),
      ),
    };
  },
});
