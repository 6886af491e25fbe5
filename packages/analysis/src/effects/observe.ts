import type { Row, TimeWindow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import type { Change } from '../history/changes-of';
import { domHistory } from '../history/dom-history';
import type { Ambience } from './ambience';
import { findToasts } from './find-toasts';
import { netChanges } from './net-changes';
import { isPending } from './settle';

const MAX_LISTED = 6;
/** Files that load well are left out: they would bury the one call that matters. */
const CALLS = ['document', 'fetch', 'xhr', 'websocket', 'eventsource', 'ping'];

export type Observed = ReturnType<typeof observe>['observed'];

/** What a recording shows to have happened in a window, and how long after its start the last of it came. */
export function observe(recording: Recording, window: Required<TimeWindow>, ambience?: Ambience) {
  const load = recording.last('load', { ...window, tags: ['top'] });
  const route = recording.last('route', window);
  const requests = recording
    .rows('request', window)
    .filter(
      (request) =>
        request.problem || (!ambience?.explains(request) && (!load || CALLS.includes(request.type))),
    )
    .filter((request) => !request.url.endsWith('/favicon.ico'));
  const errors = recording.groups('console', { ...window, problemsOnly: true }).reverse();
  const changes = domHistory(recording, window).changes.filter((change) => !ambience?.explains(change));
  // How a new document was built is no news.
  const lasting = load ? [] : netChanges(changes);
  const toasts = findToasts(recording, changes);
  const signs = [load, route, ...requests, ...errors, ...lasting, ...toasts];
  const ends = [
    ...[load, route, errors.at(-1)?.latest, changes.at(-1)].map((row) => row?.ts ?? 0),
    ...requests.map(({ ts, durationMs = 0 }) => ts + durationMs),
  ];
  const lastAt = ends.reduce((last, ts) => Math.max(last, ts));
  const more = Object.entries({ requests, errors, domChanges: lasting, toasts })
    .filter(([, list]) => list.length > MAX_LISTED)
    .map(([name, list]) => [name, list.length - MAX_LISTED] as const);

  const observed = {
    url: recording.urlAt(window.to),
    navigated: Boolean(load ?? route) || undefined,
    requests: firstOf(requests, ({ problem, type }) => (problem ? 0 : CALLS.includes(type) ? 1 : 2)).map(
      briefRequest,
    ),
    errors: errors.slice(0, MAX_LISTED).map(({ latest: { id, ts, message }, count }) => ({
      id,
      ts,
      message: clip(message, 300),
      count: count > 1 ? count : undefined,
    })),
    domChanges: firstOf(lasting, rankOf),
    toasts: toasts.slice(0, MAX_LISTED),
    more: more.length > 0 ? Object.fromEntries(more) : undefined,
    nothingHappened: !signs.some(Boolean) && recording.count('message', window) === 0,
  };
  return { observed, responseMs: lastAt > 0 ? Math.round(lastAt - window.from) : undefined };
}

function briefRequest(request: Row<'request'>) {
  const { id, ts, method, url, status, failure, graphqlError, durationMs } = request;
  const pending = isPending(request) || undefined;
  return { id, ts, method, url: clip(url, 200), status, failure, graphqlError, durationMs, pending };
}

/** Words that a person would read come first, styling last. */
function rankOf({ type, attribute, text }: Change): number {
  if (type === 'attribute') return attribute === 'class' || attribute === 'style' ? 4 : 2;
  if (type === 'removed') return text ? 1 : 3;
  return type === 'text' || type === 'value' || text ? 0 : 3;
}

/** The most telling few, in their own order. */
function firstOf<T>(items: T[], rank: (item: T) => number): T[] {
  const chosen = new Set(items.toSorted((a, b) => rank(a) - rank(b)).slice(0, MAX_LISTED));
  return items.filter((item) => chosen.has(item));
}
