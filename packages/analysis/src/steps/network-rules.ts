/** Rules about requests that the generated test and the rerun share. */

/** Playwright's names for the requests that a page's logic waits on. */
export const AWAITED_TYPES = ['document', 'script', 'fetch', 'xhr'];

/** With the recorded network, GETs of these alone reach a server. */
export const STATIC_TYPES = [
  'document',
  'script',
  'stylesheet',
  'image',
  'font',
  'media',
  'texttrack',
  'manifest',
];

/**
 * Closes the ways past Playwright's routes. A service worker's requests are not routed, and nor are a worker's
 * WebSockets, which go to a proxy on a port where nothing can listen.
 */
export const SEALED_CONTEXT = {
  serviceWorkers: 'block',
  proxy: { server: 'http://127.0.0.1:0', bypass: 'http://*,https://*' },
} as const;

export const LOGIN_STATUSES = [401, 403];

/** The app's own code was never reached. */
export const OUTAGE_STATUSES = [...LOGIN_STATUSES, 502, 503, 504];

export const STEP_TIMEOUT_MS = 10_000;
export const REQUEST_TIMEOUT_MS = 30_000;
export const POLL_MS = 50;

/** A missing page or script is an outage too, whereas an API may well answer 404. */
export function isOutage(type: string, status: number): boolean {
  return OUTAGE_STATUSES.includes(status) || (status === 404 && (type === 'document' || type === 'script'));
}

/** The lowest status that still counts as the recorded failure: a 500 that became a 422 was mended. */
export function failingFrom(recordedStatus = 500): number {
  return recordedStatus >= 500 ? 500 : 400;
}
