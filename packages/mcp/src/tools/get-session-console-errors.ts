import { clipMiddle, plural } from '@peek/protocol/text';
import { z } from 'zod';
import { sessionArg, windowArgs } from '../args';
import { Listing } from '../listing';
import { defineTool, READS_LOCALLY } from '../tool';

const LEVELS = {
  error: ['error'],
  warn: ['error', 'warn'],
  info: ['error', 'warn', 'info', 'log'],
  log: ['error', 'warn', 'info', 'log'],
  debug: undefined,
  all: undefined,
};
const TOP_FRAMES = 3;
const MAX_MESSAGE_CHARS = 2_000;

export const getSessionConsoleErrors = defineTool({
  name: 'get_session_console_errors',
  group: 'recordings',
  description:
    'Thrown and logged errors with source-mapped frames, newest first, repeats grouped. A lower level adds other console lines.',
  input: {
    ...sessionArg,
    level: z.enum(['error', 'warn', 'info', 'log', 'debug', 'all']).default('error'),
    query: z.string().optional(),
    ...windowArgs,
  },
  annotations: READS_LOCALLY,
  async run({ sessionId, level, query, from, to }, call) {
    const { Sources } = await import('@peek/analysis/source/sources');
    const recording = await call.recording({ sessionId, from, to });
    // Later pages must not shift when a live tab logs more.
    const filter = { from, to: to ?? recording.info.lastAt, tags: LEVELS[level], text: query };
    const total = recording.countGroups('console', filter);
    const sources = new Sources(recording);
    const what = level === 'error' ? 'error' : 'console line';
    return {
      summary:
        total > 0
          ? `${plural(total, `distinct ${what}`)}, newest first.`
          : `No ${what} ${query ? 'matches' : 'was recorded'}.`,
      sessionId: recording.info.id,
      errors: new Listing(total, (offset, limit) =>
        recording.groups('console', { ...filter, offset, limit }).map(({ latest, count, firstTs }) => ({
          id: latest.id,
          ts: latest.ts,
          level: latest.level,
          source: latest.source,
          message: clipMiddle(latest.message, Math.max(MAX_MESSAGE_CHARS, Math.floor(call.maxChars / 4))),
          count,
          firstTs: count > 1 ? firstTs : undefined,
          frames: sources.readStack(latest.stack, latest.ts, TOP_FRAMES).frames,
        })),
      ),
    };
  },
});
