import { isLoopback } from '@peek/protocol/origins';
import type { Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { endOf } from './aftermath';
import { AWAITED_TYPES, isOutage } from './network-rules';
import type { Backend } from './plan';

/** A mended app goes on to requests that the recorded one made only later. */
const LATER_REQUESTS_MS = 300_000;

/** The servers that the app needed between `from` and `to`, and what was already wrong with them. */
export function backendOf(
  recording: Recording,
  { from, to, lastStepAt }: { from: number; to: number; lastStepAt: number },
  rebase: (url: string) => string,
): Backend {
  const page = recording.urlAt(from) ?? recording.info.url;
  const requests = recording
    .rows('request', { from, to: to + LATER_REQUESTS_MS, tags: AWAITED_TYPES })
    .filter(({ url }) => /^https?:/.test(url));
  const own = requests.filter(({ url }) => isSameSite(url, page));
  const pathOf = ({ url }: Row<'request'>) => new URL(rebase(url)).pathname;
  const openAt = (ts: number) =>
    requests
      .filter((request) => request.status === undefined || endOf(request) - request.ts > 1_000)
      .filter((request) => request.ts < ts && endOf(request) > ts && !request.failure)
      .map(pathOf);
  const openAtEnd = new Set(openAt(to));
  const outages = own.filter(
    ({ type, status, problem }) => problem && (status === undefined || isOutage(type, status)),
  );
  return {
    hosts: [...new Set([page, ...own.map(({ url }) => url)].map((url) => new URL(rebase(url)).host))],
    knownOutages: [...new Set(outages.map((request) => `${request.status ?? 'failed'} ${pathOf(request)}`))],
    endless: [...new Set(openAt(lastStepAt).filter((path) => openAtEnd.has(path)))],
  };
}

/** Near enough to tell an app's API from an analytics service, whose absence proves nothing. */
function isSameSite(url: string, page: string): boolean {
  const site = (of: string) => new URL(of).hostname.split('.').slice(-2).join('.');
  return isLoopback(url) || site(url) === site(page);
}
