import { describeRequest, requestPhrase } from '@peek/analysis/describe-rows';
import type { Body } from '@peek/protocol/entries';
import { PeekError } from '@peek/protocol/errors';
import { clip, plural } from '@peek/protocol/text';
import { z } from 'zod';
import { sessionArg } from '../args';
import { Listing } from '../listing';
import { defineTool, READS_LOCALLY } from '../tool';

const MAX_LOGGED_CHARS = 3_000;
const UNSEEN = "No body was recorded. Only those that pass through the page's own fetch and XHR are.";

export const getRequest = defineTool({
  name: 'get_request',
  group: 'recordings',
  description:
    'One request in full: headers, bodies, timing, server log, WebSocket and event-stream messages. Secrets are masked.',
  input: { ...sessionArg, requestId: z.string() },
  annotations: READS_LOCALLY,
  async run({ sessionId, requestId }, call) {
    const recording = await call.recording({ sessionId });
    const request = recording.row(requestId.trim());
    if (request?.kind !== 'request') {
      throw new PeekError(
        'unknown_request',
        `Session ${recording.info.id} has no request "${requestId}".`,
        'Take an id from get_session_network_errors (with all), and pass the same sessionId.',
      );
    }
    const { wholeRequest } = await import('@peek/analysis/server/whole-request');
    const { TRY_PEEK_RUN, wantsPeekRun } = await import('@peek/analysis/explain/server-side');
    const { requestHeaders, responseHeaders, requestBody, responseBody, server } = wholeRequest(
      recording,
      request,
    );
    const stream = { from: request.ts, to: recording.info.lastAt, tags: [request.id] };
    const count = recording.count('message', stream);
    call.covers(recording, {
      from: request.ts,
      to: count > 0 ? undefined : request.ts + (request.durationMs ?? 0),
    });
    const messages = new Listing(count, (offset, limit) =>
      recording.rows('message', { ...stream, offset, limit }).map(({ ts, direction, event, body }) => ({
        ts,
        direction,
        event,
        data: body.text,
        note: noteOn(body),
      })),
    );
    return {
      summary: `${requestPhrase(request)}${count > 0 ? `, with ${plural(count, 'message')}` : ''}.${!server && wantsPeekRun(request) ? ` ${TRY_PEEK_RUN}` : ''}`,
      ...describeRequest(request),
      url: request.url,
      server: server?.map((line) => ({ ...line, text: clip(line.text, MAX_LOGGED_CHARS) })),
      requestHeaders,
      responseHeaders,
      requestBodyNote: noteOn(requestBody),
      responseBodyNote:
        responseBody || count > 0 || request.status === undefined ? noteOn(responseBody) : UNSEEN,
      requestBody: requestBody?.text,
      responseBody: responseBody?.text,
      messages: count > 0 ? messages : undefined,
    };
  },
});

function noteOn(body: Body | undefined): string | undefined {
  const size = body?.size === undefined ? '' : ` (its size was ${body.size})`;
  if (body?.omitted) return `Not recorded: ${body.omitted}${size}.`;
  return body?.truncated ? `Only its start was recorded${size}.` : undefined;
}
