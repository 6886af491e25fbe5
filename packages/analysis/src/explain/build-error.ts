import { stripVTControlCharacters } from 'node:util';
import type { ProblemRow, TimeWindow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { z } from 'zod';
import { numberedLines } from '../server/server-place';
import { shownPath } from '../source/shown-path';
import type { ReadStack } from '../source/sources';
import { isDevServerSocket } from './dev-server';

const LOOKED_AT = 50;
/** The page logs a failed build, or fails to load its module, about when it is told of it. */
const NEAR_MS = 2_000;
const BUILT = /^\{"(type|action)":"(update|full-reload|ok|still-ok|warnings|(built|sync)".*"errors":\[\])/s;
const PLACE =
  /((?:[A-Z]:)?[\w.@()[\]/\\-]+\.(?:[cm]?[jt]sx?|vue|svelte|astro|s?css|json))(?:[: (]+(\d+):(\d+))?/;

const errorSchema = z.looseObject({
  message: z.string(),
  frame: z.string().nullish(),
  id: z.string().nullish(),
  moduleName: z.string().nullish(),
  loc: z
    .union([z.string(), z.looseObject({ file: z.string().nullish(), line: z.number(), column: z.number() })])
    .nullish(),
});
/** Of Vite, of webpack's dev server and of Next.js. */
const noticeSchema = z.union([
  z.object({ err: errorSchema }).transform(({ err }) => err),
  z.object({ type: z.literal('errors'), data: z.array(errorSchema) }).transform(({ data }) => data[0]),
  z.object({ errors: z.array(errorSchema) }).transform(({ errors }) => errors[0]),
]);

export interface BuildError extends ReadStack {
  ts: number;
  message: string;
}

/** The error with which a dev server's latest build failed, if none has gone well since. */
function buildErrorAt(recording: Recording, ts: number): BuildError | undefined {
  const load = recording.loadAt(ts);
  const sockets = recording
    .rows('request', { from: load?.ts, to: ts, tags: ['websocket'], limit: 5 })
    .filter((row) => isDevServerSocket(recording, row));
  const query = { to: ts, tags: sockets.map(({ id }) => id), newestFirst: true, limit: LOOKED_AT };
  for (const {
    ts: at,
    direction,
    body: { text = '' },
  } of sockets.length > 0 ? recording.rows('message', query) : []) {
    if (direction !== 'received') continue;
    if (BUILT.test(text)) return undefined;
    const error = /"err(ors)?"/.test(text) ? errorIn(text) : undefined;
    if (error) return describe(error, at);
  }
  return undefined;
}

/** The row that stands for a build that is still failing at the end of a window. */
export function buildProblem(
  recording: Recording,
  { from = 0, to = recording.info.lastAt }: TimeWindow,
): ProblemRow | undefined {
  const ts = buildErrorAt(recording, to)?.ts ?? -Infinity;
  if (ts < from) return undefined;
  const near = recording.problems({ from: ts - NEAR_MS, to: Math.min(to, ts + NEAR_MS), limit: LOOKED_AT });
  return (
    near.find((row) => row.kind === 'request' && row.type === 'script') ??
    near.findLast(({ kind }) => kind === 'console')
  );
}

/** The failed build that a row stands for. */
export function buildErrorOf(recording: Recording, row: ProblemRow): BuildError | undefined {
  const mayStandFor =
    row.kind === 'console'
      ? !row.stack?.includes('/src/')
      : row.kind === 'request' && /script|document/.test(row.type);
  const error = mayStandFor ? buildErrorAt(recording, row.ts + NEAR_MS) : undefined;
  return error && Math.abs(error.ts - row.ts) <= NEAR_MS ? error : undefined;
}

function errorIn(text: string): z.infer<typeof errorSchema> | undefined {
  try {
    return noticeSchema.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

function describe(
  { message, frame, id, moduleName, loc }: z.infer<typeof errorSchema>,
  ts: number,
): BuildError {
  const text = stripVTControlCharacters(message);
  const [, named, line, column] = PLACE.exec(text.replace(/\S*node_modules\S*/g, '')) ?? [];
  const [, atLine, atColumn] = /(\d+):(\d+)/.exec(typeof loc === 'string' ? loc : text) ?? [];
  const given = typeof loc === 'string' ? undefined : loc;
  const file = (given?.file ?? id ?? moduleName ?? named)?.replace(/^\.\/|\?.*/g, '');
  const lines = `${text}\n${stripVTControlCharacters(frame ?? '')}`.replaceAll('│', '|').split('\n');
  const words = lines.filter(
    (each) => /\p{L}{2}/u.test(each) && !/\||╭|,-\[|^\s+at |^\S+:\d+:\d+$|^Module \w+ failed/.test(each),
  );
  const place = {
    line: Number(given?.line ?? line ?? atLine ?? 1),
    column: Number(given?.column ?? column ?? atColumn ?? 1),
  };
  return {
    ts,
    message: `The build failed: ${clip(
      words
        .slice(0, 2)
        .map((each) => each.trim())
        .join(' '),
      500,
    )}`,
    frames: file ? [{ file: clip(shownPath(file), 300), ...place }] : [],
    code: numberedLines(lines),
  };
}
