import { setTimeout as pause } from 'node:timers/promises';
import type { Action, TargetQuery } from '@peek/protocol/action';
import type { Outcome } from '@peek/protocol/action-steps';
import { PeekError } from '@peek/protocol/errors';
import { matchesUrl } from '@peek/protocol/url-pattern';
import type { Recording } from '@peek/store/recording';
import { isPending } from './settle';
import { targetPhrase } from './target-query';

const DEFAULT_TIMEOUT_MS = 10_000;
const POLL_MS = 25;

export interface Waiting {
  /** Whether a match is visible; undefined while the page cannot tell, as between two documents. */
  shows(target: TargetQuery): Promise<boolean | undefined>;
  recording(): Promise<Recording>;
  /** When the action before this one began. A quick request has ended by the time that it is waited for. */
  since: number;
  /** When the call must end. */
  deadline: number;
  signal: AbortSignal;
}

/** The `wait` action. It runs outside the page, since what it waits for may be on the next one. */
export async function waitFor(action: Action, page: Waiting): Promise<Outcome> {
  const { until, value, timeoutMs = DEFAULT_TIMEOUT_MS } = action;
  const { signal } = page;
  const left = page.deadline - Date.now();
  if (value !== undefined && until === undefined) {
    if (Number(value) > left)
      throw new PeekError(
        'timeout',
        'That wait is longer than this call has left.',
        'Wait in several calls.',
      );
    await pause(Number(value), undefined, { signal });
    return { confirmed: true };
  }
  const look = async (): Promise<Outcome | undefined> => {
    if (until !== 'request') return (await page.shows(action)) === (until !== 'gone') ? {} : undefined;
    const request = (await page.recording())
      .rows('request', { from: page.since })
      .findLast((each) => matchesUrl(value ?? '', each.url) && !isPending(each));
    if (!request) return undefined;
    const { id, ts, method, url, status, failure } = request;
    return { facts: { request: { id, ts, method, url, status, failure } } };
  };
  const limit = Math.min(timeoutMs, left);
  for (const end = Date.now() + limit; ; await pause(POLL_MS, undefined, { signal })) {
    const outcome = await look();
    if (outcome) return { ...outcome, confirmed: true };
    if (Date.now() < end) continue;
    const awaited =
      until === 'request' ? `a request to ${value}` : `${targetPhrase(action)} to be ${until ?? 'visible'}`;
    throw new PeekError(
      'wait_timeout',
      `Waited ${limit} ms in vain for ${awaited}.`,
      'See what the page shows with get_dom_snapshot, or raise timeoutMs.',
    );
  }
}
