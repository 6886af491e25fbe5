import type { ActionType, PageElement } from '@peek/protocol/action';
import type { Failure, Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { clip, plural } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { type ElementName, elementPhrase } from '../name-element';
import type { Observed } from './observe';
import { namePageElement } from './target-query';

export interface ActionResult {
  type: ActionType;
  status: 'done' | 'denied' | 'failed';
  ts: number;
  target?: ElementName;
  /** That the action had its effect. */
  confidence: 'high' | 'medium' | 'low';
  responseMs?: number;
  observed: Observed;
  code?: string;
  error?: string;
  next?: string;
  /** What the failure offers instead, such as candidates. */
  details?: Record<string, unknown>;
  [fact: string]: unknown;
}

export interface Attempt {
  type: ActionType;
  ts: number;
  target?: ElementName;
  outcome: Outcome;
  failure?: PeekError;
}

/** Joins what the page said of an action with what the recording shows. */
export function resultOf(
  { type, ts, target, outcome, failure }: Attempt,
  seen: { observed: Observed; responseMs?: number },
  recording: Recording,
): ActionResult {
  const observed = { ...seen.observed, nothingHappened: seen.observed.nothingHappened && !outcome.changed };
  const name = (element: PageElement) => namePageElement(element, recording);
  return {
    type,
    status: failure ? (failure.details.status === 'denied' ? 'denied' : 'failed') : 'done',
    ts,
    target,
    ...(failure && {
      code: failure.code,
      error: failure.message,
      next: failure.next,
      details: failure.details,
    }),
    ...outcome.facts,
    focused: outcome.focused && name(outcome.focused),
    fields: outcome.fields?.map(({ element, ...field }) => ({ ...name(element), ...field })),
    confidence: failure ? 'low' : confidenceIn(outcome, observed),
    doubt: outcome.doubt,
    responseMs: seen.responseMs,
    observed,
  };
}

/** What is denied is not worked around, so `continueOnError` does not go past it. */
export function endsBatch({ status }: ActionResult, continueOnError = false): boolean {
  return status === 'denied' || (status === 'failed' && !continueOnError);
}

/** A failure that the page reported, with its elements named by ref. */
export function errorOf({ code, message, next, details }: Failure, recording: Recording): PeekError {
  if (!details.coveredBy) return new PeekError(code, message, next, details);
  const coveredBy = namePageElement(details.coveredBy, recording);
  return new PeekError(code, `The target is covered by ${elementPhrase(coveredBy)}.`, next, { coveredBy });
}

function confidenceIn({ confirmed, doubt }: Outcome, observed: Observed): ActionResult['confidence'] {
  if (confirmed) return 'high';
  if (observed.nothingHappened) return 'low';
  const unclear = doubt || observed.errors.length > 0 || observed.requests.some(({ pending }) => pending);
  return unclear ? 'medium' : 'high';
}

export function failedRequests({ requests }: Observed): Observed['requests'] {
  return requests.filter(({ status = 0, failure, graphqlError }) => status >= 400 || failure || graphqlError);
}

/** One sentence on what an action did. */
export function resultSentence({
  type,
  status,
  target,
  error,
  doubt,
  observed,
  dialogs,
  popups,
}: ActionResult): string {
  const subject = target ? `${type} on ${elementPhrase(target)}` : type;
  if (error) return `${subject} ${status === 'denied' ? 'was denied' : 'failed'}: ${error}`;
  const { navigated, url, requests, errors, domChanges, toasts, more, nothingHappened } = observed;
  if (nothingHappened)
    return /^(wait|screenshot|evaluate)$/.test(type) ? `${subject} is done.` : `${subject} changed nothing.`;
  const count = (list: unknown, noun: string, unlisted = 0) =>
    Array.isArray(list) && list.length > 0 && plural(list.length + unlisted, noun);
  const failed = failedRequests(observed);
  const effects = [
    navigated && `now at ${clip(url ?? '', 120)}`,
    requests.length > 0 &&
      `${count(requests, 'request', more?.requests)}${failed.length > 0 ? ` (${failed.length} failed)` : ''}`,
    count(errors, 'error', more?.errors),
    count(domChanges, 'DOM change', more?.domChanges),
    count(dialogs, 'dialog'),
    count(popups, 'popup'),
    toasts[0] && `the message ${JSON.stringify(clip(toasts[0], 80))}`,
  ].filter(Boolean);
  return `${subject}${effects.length > 0 ? `: ${effects.join(', ')}` : ' is done'}.${doubt ? ` ${doubt}` : ''}`;
}
