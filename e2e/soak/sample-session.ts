import { adds, element, loadEntry, mutation, ORIGIN, snapshot, text } from '../fixtures/recorded';

/** A small session with every kind of entry and the common rrweb events, for the fuzzers to damage. */

const T = 1_700_000_000_000;
const change = (after, data) => ({ type: 3, timestamp: T + after, data });
const plugin = (after, name, payload) => ({ type: 6, timestamp: T + after, data: { plugin: name, payload } });

export const EVENTS = [
  ...snapshot(
    T,
    element(4, 'input', { id: 'code', 'aria-label': 'Code', value: '' }),
    element(5, 'button', { class: 'go', style: 'color: red' }, text(6, 'Apply')),
    element(7, 'select', {}, element(8, 'option', { value: 'a' }, text(9, 'A'))),
  ),
  change(10, { source: 5, id: 4, text: 'SAVE', isChecked: false }),
  change(20, { source: 2, type: 2, id: 5, x: 1, y: 1 }),
  change(21, { source: 3, id: 1, x: 0, y: 40 }),
  change(22, { source: 4, width: 500, height: 400 }),
  mutation(T + 30, {
    adds: adds(3, element(10, 'p', { role: 'alert' }, text(11, 'Failed'))),
    texts: [{ id: 6, value: 'Again' }],
    attributes: [{ id: 5, attributes: { disabled: '', style: { color: 'blue' } } }],
    removes: [{ parentId: 3, id: 7 }],
  }),
];

export const PLUGIN_EVENTS = [
  plugin(35, 'rrweb/network@1', {
    requests: [
      {
        url: `${ORIGIN}/api`,
        method: 'POST',
        status: 500,
        initiatorType: 'fetch',
        startTime: 1,
        endTime: 9,
        requestHeaders: { accept: '*/*' },
        responseBody: '{"error":"No"}',
      },
    ],
  }),
  plugin(40, 'rrweb/console@1', {
    level: 'error',
    payload: ['"Failed"'],
    trace: [`go (${ORIGIN}/a.js:1:5)`],
  }),
];

const target = { node: 5, tag: 'button', role: 'button', name: 'Apply' };
const entry = (kind, after, fields) => ({ kind, ts: T + after, load: 'a', ...fields });

export const ENTRIES = [
  loadEntry(T),
  entry('title', 0, { title: 'Cart' }),
  entry('dom', 0, { events: EVENTS }),
  entry('frame', 1, { node: 4, child: 'b' }),
  entry('route', 5, { url: `${ORIGIN}/cart`, how: 'push' }),
  entry('action', 10, { type: 'fill', target: { node: 4, tag: 'input' }, value: 'SAVE' }),
  entry('action', 20, { type: 'click', target }),
  entry('request', 25, {
    seenBy: 'page',
    key: '1',
    method: 'POST',
    url: `${ORIGIN}/api`,
    type: 'fetch',
    status: 500,
    durationMs: 4,
    responseHeaders: { 'content-type': 'application/json' },
    responseBody: { text: '{"error":"No"}' },
  }),
  entry('message', 26, { request: '1', direction: 'received', body: { text: 'x' } }),
  entry('console', 40, {
    level: 'error',
    source: 'uncaught',
    message: 'Failed',
    stack: `Error\n    at go (${ORIGIN}/a.js:1:5)`,
  }),
  entry('frustration', 41, { type: 'dead-click', target, clicks: 1 }),
  entry('interaction', 42, {
    type: 'pointer',
    target,
    durationMs: 300,
    inputDelayMs: 1,
    processingMs: 290,
    presentationMs: 9,
    script: { url: `${ORIGIN}/a.js`, position: 3, durationMs: 280 },
  }),
  entry('vitals', 43, { values: { lcp: 100 } }),
  entry('marker', 44, { note: 'Here' }),
  entry('gap', 45, { to: T + 46, missing: 'network', reason: 'testing' }),
  { kind: 'asset', ts: T, url: `${ORIGIN}/a.js`, type: 'script', base64: btoa('function go() { fail() }') },
];

/** Events stay objects until they have been damaged, and then become the lines that travel. */
export const asSent = (sent) =>
  Array.isArray(sent?.events)
    ? { ...sent, events: sent.events.map((event) => JSON.stringify(event)).join('\n') }
    : sent;
