import {
  answerKey,
  type EmbeddedSession,
  LINES_EACH_WAY,
  type Line,
  type LineQuery,
} from '@peek/protocol/viewer-calls';
import type { Ask } from './ask';
import { bytesOf } from './bytes-of';

export function askEmbedded({ answers }: EmbeddedSession): Ask {
  const unpack = async (key: string) => {
    const packed = answers[key];
    if (!packed) throw new Error('This file leaves that out. `peek view` shows all of a session.');
    const json = new Blob([bytesOf(packed)]).stream().pipeThrough(new DecompressionStream('gzip'));
    const answer = await new Response(json).json();
    if (answer.failure) throw new Error(answer.failure);
    return answer;
  };
  const panes = new Map<string, Promise<Line[]>>();
  const linesFor = async (key: string, query: LineQuery): Promise<unknown> => {
    const all = panes.get(key) ?? unpack(key);
    panes.set(key, all);
    return linesNear(await all, query);
  };
  return async (name, args) => {
    const key = answerKey(name, args);
    return (name === 'lines' ? linesFor(key, args as LineQuery) : unpack(key)) as ReturnType<typeof unpack>;
  };
}

function linesNear(all: Line[], { ts, problemsOnly, text }: LineQuery): Line[] {
  const part = text.toLowerCase();
  const lines = all.filter(
    (line) => (line.problem || !problemsOnly) && line.text.toLowerCase().includes(part),
  );
  const next = lines.findLastIndex((line) => line.ts <= ts) + 1;
  return lines.slice(Math.max(0, next - LINES_EACH_WAY), next + LINES_EACH_WAY);
}
