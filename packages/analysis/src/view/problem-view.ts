import type { Row } from '@peek/protocol/rows';
import type { Line, ProblemView } from '@peek/protocol/viewer-calls';
import type { Recording } from '@peek/store/recording';
import { explain } from '../explain/explain';
import type { Change } from '../history/changes-of';
import { elementPhrase } from '../name-element';
import { elementSentence, elementSource, placePhrase, recordedCode } from '../source/element-source';
import { framePhrase } from '../source/sources';
import type { Subject } from '../subject/find-subject';
import { lineOf } from './line-of';

const ACTIONS = 4;

/** The explanation that an agent gets, as one story in the order of time. */
export function problemView(recording: Recording, errorId: string): ProblemView {
  const { error, server, actions, requests, domChanges } = explain(recording, {
    errorId,
    limit: ACTIONS,
    maxChars: 8_000,
  }).explanation;
  const lineAt = (id: string): Line => lineOf(recording.row(id) as Subject | Row<'action'>);
  const line = lineAt(error?.id ?? errorId);
  const row = recording.row(line.id ?? errorId) as Subject;
  const hasElement = row.kind !== 'console' && row.kind !== 'request';
  const { element, lines } = hasElement ? elementSource(row, recordedCode(recording, row.ts)) : {};
  const story = [
    ...actions.filter(({ type }) => type !== 'submit').map(({ id }) => lineAt(id)),
    ...requests.map(({ id, responseBody }) => ({ ...lineAt(id), excerpt: responseBody })),
    ...domChanges.map(changeLine),
  ];
  if (!story.some(({ id }) => id === line.id)) story.push(line);
  return {
    line,
    frames: error?.frames.map(framePhrase) ?? [],
    element: elementSentence(element),
    handler: element?.handler?.file && placePhrase(element.handler),
    code: error?.code ?? lines,
    codeNote: error?.codeNote,
    server,
    story: story.sort((a, b) => a.ts - b.ts),
  };
}

function changeLine({ ts, type, element, text, attribute, after }: Change): Line {
  const now = text ?? after;
  const parts = [elementPhrase(element), attribute, now && `→ ${JSON.stringify(now)}`];
  return { ts, kind: 'change', tag: type, text: parts.filter(Boolean).join(' ') };
}
