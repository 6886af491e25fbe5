import type { ServerLine } from '@peek/protocol/entries';
import { isLoopback } from '@peek/protocol/origins';
import type { Row } from '@peek/protocol/rows';
import { clip, collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { isWatched, serverLines } from '../server/server-lines';
import { framePhrase } from '../source/sources';

const MAX_LINES = 4;
const MAX_FRAMES = 4;
const TEXT_CHARS = 500;
/** The frames and the code of a stack trace, which the reply has in fields of their own. */
const STACK_LINE = /^\s+at .*\n?|^\s+File ".*\n(\s{4}.*\n?)*|^[ >]*\d* \|.*\n?|^(\tfrom |#\d+ ).*\n?/gm;

export const TRY_PEEK_RUN =
  'To see what the server logged for it, start the server with `peek run -- COMMAND`.';

export interface ServerSide {
  server?: (ServerLine & { requestId: string })[];
  /** The line with the stack that tells most. */
  cause?: ServerLine;
  sentence?: string;
}

/** What the server logged for the first of some requests that it logged anything for. They come the likeliest first. */
export function serverSide(recording: Recording, requests: Row<'request'>[]): ServerSide {
  for (const request of requests) {
    const all = serverLines(recording, request);
    const cause = all.find(({ frames }) => frames.length > 0);
    if (all.length === 0 || (!cause && !request.problem)) continue;
    const kept = new Set([...(cause ? [cause] : []), ...all.toReversed()].slice(0, MAX_LINES));
    const server = all
      .filter((line) => kept.has(line))
      .map((line) => ({
        ...line,
        requestId: request.id,
        text: clip(wordsOf(line), TEXT_CHARS),
        frames: line.frames.slice(0, MAX_FRAMES),
        code: line === cause ? line.code : undefined,
      }));
    const [top] = cause?.frames ?? [];
    const when = cause?.join === 'time' ? 'Meanwhile the' : 'For that request the';
    const said =
      cause && JSON.stringify(clip(collapseSpace(wordsOf(cause).replace(/^Traceback .*\n/m, '')), 200));
    const proof = cause?.join === 'time' ? ' Only the time joins the two.' : '';
    return {
      server,
      cause,
      sentence: top && `${when} server logged ${said}, at ${framePhrase(top)}.${proof}`,
    };
  }
  return { sentence: requests.some(wantsPeekRun) ? TRY_PEEK_RUN : undefined };
}

export function wantsPeekRun(request: Row<'request'>): boolean {
  return (request.status ?? 0) >= 500 && isLoopback(request.url) && !isWatched(request);
}

function wordsOf({ text, frames }: ServerLine): string {
  if (frames.length === 0) return text;
  const messages = text.split('\n').flatMap((line) => (line.includes('"stack"') && jsonMessage(line)) || []);
  return messages.join('\n') || `${text}\n`.replace(STACK_LINE, '').trim();
}

/** What a JSON logger's line says, and the first line of its error. */
function jsonMessage(line: string): string | undefined {
  try {
    const { msg, message = msg, err, error = err, stack = error?.stack } = JSON.parse(line);
    const thrown = String(stack).split('\n', 1)[0] ?? '';
    return typeof message === 'string' && !thrown.includes(message) ? `${message}: ${thrown}` : thrown;
  } catch {
    return undefined;
  }
}
