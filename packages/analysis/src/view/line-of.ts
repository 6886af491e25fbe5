import type { Row } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Line } from '@peek/protocol/viewer-calls';
import { problemMessage } from '../describe-rows';
import { elementPhrase, nameElement } from '../name-element';
import type { Subject } from '../subject/find-subject';

const MAX_CHARS = 2_000;

export function lineOf(row: Row<'action'> | Subject): Line & { id: string } {
  const { id, ts, problem } = row;
  switch (row.kind) {
    case 'action': {
      const target = row.target && elementPhrase(nameElement(row.load, row.target));
      const value = row.value === undefined ? undefined : JSON.stringify(clip(row.value, 200));
      const parts = row.type === 'scroll' ? [target ?? 'page', row.value] : [target, value];
      const text = parts.filter(Boolean).join(' → ');
      return { id, ts, kind: 'action', tag: row.type, text, note: row.agent && `by ${row.agent}` };
    }
    case 'console':
      return { id, ts, problem, kind: 'console', tag: row.level, text: clip(row.message, MAX_CHARS) };
    case 'request':
      return {
        id,
        ts,
        problem,
        kind: 'request',
        tag: row.method,
        text: clip(row.url, MAX_CHARS),
        note: outcomeOf(row),
        durationMs: row.durationMs && Math.round(row.durationMs),
      };
    default:
      return {
        id,
        ts,
        problem,
        kind: 'problem',
        tag: problem ?? row.kind,
        text: clip(problemMessage(row), MAX_CHARS),
      };
  }
}

function outcomeOf({ status, failure, aborted, graphqlError }: Row<'request'>): string {
  if (graphqlError) return `${status} GraphQL error`;
  if (aborted && status === undefined) return 'cancelled';
  return String((aborted ? undefined : failure) ?? status ?? 'no answer');
}
