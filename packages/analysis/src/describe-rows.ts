import type { Row } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import { elementPhrase, nameElement } from './name-element';
import type { Subject } from './subject/find-subject';

/** Rows as replies show them, and as phrases for a sentence. */

const MAX_URL_CHARS = 300;

export function describeAction({
  id,
  ts,
  type,
  load,
  target,
  value,
  masked,
  button,
  modifiers,
  drop,
  agent,
}: Row<'action'>) {
  return {
    id,
    ts,
    type,
    target: target && nameElement(load, target),
    value: value && clip(value, 120),
    masked,
    button,
    modifiers,
    drop: drop && nameElement(load, drop),
    agent,
  };
}

export function describeRequest(row: Row<'request'>) {
  const { id, ts, method, url, type, status, durationMs, failure, aborted, graphqlError, redirectUrl } = row;
  return {
    id,
    ts,
    method,
    url: clip(url, MAX_URL_CHARS),
    type,
    status,
    durationMs: durationMs && Math.round(durationMs),
    failure: failure ?? (graphqlError && `GraphQL error: ${graphqlError}`),
    aborted,
    redirectUrl: redirectUrl && clip(redirectUrl, MAX_URL_CHARS),
    unfinished: (status === undefined && failure === undefined) || undefined,
  };
}

export function actionPhrase({ type, load, target, value, agent }: Row<'action'>): string {
  const what = type === 'press' ? `press of ${clip(value ?? 'a key', 30)}` : type;
  return `${agent ? "an agent's" : 'the'} ${what}${target ? ` on ${elementPhrase(nameElement(load, target))}` : ''}`;
}

export function requestPhrase({
  method,
  url,
  status,
  failure,
  graphqlError,
  serverError,
}: Row<'request'>): string {
  const outcome = failure
    ? `failed (${clip(failure, 100)})`
    : status === undefined
      ? 'had no answer yet'
      : `answered ${status}${serverError ? ', and its server logged an error' : ''}`;
  return `${method} ${clip(url, 150)} ${outcome}${graphqlError ? ` with the GraphQL error "${graphqlError}"` : ''}`;
}

/** What a problem is, in a line. */
export function problemMessage(row: Subject): string {
  const on = 'target' in row && row.target ? ` on ${elementPhrase(nameElement(row.load, row.target))}` : '';
  switch (row.kind) {
    case 'console':
      return row.message;
    case 'request':
      return requestPhrase(row);
    case 'marker':
      return row.note || `The user marked this moment${on}`;
    case 'frustration':
      return row.type === 'dead-click' ? `A click${on} changed nothing` : `${row.clicks} quick clicks${on}`;
    case 'interaction':
      return `A ${row.type} interaction${on} took ${Math.round(row.durationMs)} ms`;
  }
}
