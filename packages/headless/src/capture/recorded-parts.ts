import { type Capture, Unavailable } from '@peek/protocol/capture';
import type { Row } from '@peek/protocol/rows';
import type { PageView } from '../page-view';

/** The parts of a capture that come from the recording: what the page's load had met by the moment checked. */

const MAX_GROUPS = 100;

export function consoleErrors(view: PageView): Capture['consoleErrors'] {
  const window = { from: loadOf(view).ts, to: view.ts };
  return view.recording.groups('console', { ...window, problemsOnly: true, limit: MAX_GROUPS });
}

export function failedRequests(view: PageView): Capture['failedRequests'] {
  // The request for the document, and the first for its assets, start before the page's recorder does.
  const window = { from: (documentRequest(view) ?? loadOf(view)).ts, to: view.ts };
  return view.recording.groups('request', { ...window, problemsOnly: true, limit: MAX_GROUPS });
}

export function responseHeaders(view: PageView): Capture['headers'] {
  const request = documentRequest(view);
  const headers = request && view.recording.requestDetail(request.id).responseHeaders;
  return headers
    ? Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]))
    : null;
}

/** The figures of the whole load, since most are reported some time after they are reached. */
export function vitals(view: PageView): Capture['vitals'] {
  const { load, ts } = loadOf(view);
  const rows = view.recording.rows('vitals', { load, from: ts });
  if (rows.length === 0) throw new Unavailable('The recording holds no timings of this page load.');
  return Object.assign({}, ...rows.map(({ values }) => values));
}

function loadOf({ recording, ts }: PageView): Row<'load'> {
  const load = recording.loadAt(ts);
  if (!load) throw new Unavailable('This page load was not recorded.');
  return load;
}

function documentRequest(view: PageView): Row<'request'> | undefined {
  const { ts, url, how } = loadOf(view);
  if (how === 'attach' || how === 'restore') return undefined;
  const [address] = url.split('#');
  return view.recording
    .rows('request', { tags: ['document'], to: ts, newestFirst: true, limit: 20 })
    .find((request) => request.url.split('#')[0] === address);
}
