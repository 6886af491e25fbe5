import { z } from 'zod';

/**
 * What a recording is made of. A tab, a headless session and an import all hand these to the store.
 * Page code imports only the types, so that zod stays out of the page.
 */

/** The year 9999. */
export const MAX_TS = 253e12;

const ts = z.number().int().nonnegative().max(MAX_TS);
const short = z.string().max(1_000);
const url = z.string().max(8_192);
const long = z.string().max(100_000);
const nodeId = z.number().int();
/** A random key for one document's recording. The store gives each key its number within the session. */
const load = z.string().min(1).max(64);
const headers = z.record(short, url);

/** An element as it was when something happened to it. */
export const targetSchema = z.object({
  node: nodeId,
  tag: short,
  role: short.optional(),
  name: short.optional(),
  id: short.optional(),
  classes: short.optional(),
});

const body = z.object({
  text: long.optional(),
  /** The size before any cut, where it is known. */
  size: z.number().nonnegative().optional(),
  truncated: z.boolean().optional(),
  /** Why there is no text: binary, streamed, opaque. */
  omitted: short.optional(),
});

/** A document began, or came back from the page cache. Its first snapshot follows. */
const loadEntry = z.object({
  kind: z.literal('load'),
  ts,
  load,
  url,
  /** False for a frame that is recorded apart from its parent. */
  top: z.boolean(),
  /** `attach`: the page was already open when recording began. */
  how: z.enum(['navigate', 'reload', 'back_forward', 'restore', 'attach']),
  viewport: z.object({ width: z.number(), height: z.number() }),
  colorScheme: z.enum(['light', 'dark']).optional(),
});

/** Which `<iframe>` of `load` shows the separately recorded document `child`. */
const frameEntry = z.object({ kind: z.literal('frame'), ts, load, node: nodeId, child: load });

/** The URL changed within one document. */
const routeEntry = z.object({
  kind: z.literal('route'),
  ts,
  load,
  url,
  how: z.enum(['push', 'replace', 'traverse']),
});

const titleEntry = z.object({ kind: z.literal('title'), ts, load, title: short });

/**
 * rrweb events, one JSON text per line. They travel as text because Chrome limits how deeply the
 * values that it copies may nest. A Meta event and its FullSnapshot always share an entry.
 */
const domEntry = z.object({ kind: z.literal('dom'), ts, load, events: z.string() });

const actionEntry = z.object({
  kind: z.literal('action'),
  ts,
  load,
  type: z.enum([
    'click',
    'dblclick',
    'hover',
    'fill',
    'press',
    'select',
    'check',
    'uncheck',
    'submit',
    'scroll',
    'drag',
    'upload',
    'accept-dialog',
    'dismiss-dialog',
  ]),
  target: targetSchema.optional(),
  /** The field's or prompt's whole text, the key as Playwright names it, the chosen options' values (one a line), or `x,y` for a scroll. */
  value: long.optional(),
  /** The value is a mask, not what was typed. */
  masked: z.boolean().optional(),
  button: z.enum(['middle', 'right']).optional(),
  modifiers: z.array(z.enum(['Alt', 'Control', 'Meta', 'Shift'])).optional(),
  /** Where a drag ended. */
  drop: targetSchema.optional(),
  /** The agent that did it. Absent for the person. */
  agent: short.optional(),
});

const consoleEntry = z.object({
  kind: z.literal('console'),
  ts,
  load,
  level: z.enum(['debug', 'log', 'info', 'warn', 'error']),
  source: z.enum(['console', 'uncaught', 'rejection']),
  message: long,
  /** In V8's format: a logged Error's own stack, or else the caller's. */
  stack: long.optional(),
});

/**
 * What one observer knows of a request so far; entries with one `key` merge. The browser knows the
 * status, headers and failure of every request, and the page knows the bodies of its fetches and
 * XHRs. The store pairs the two views by method, URL and start time. Each redirect hop has its own key.
 */
const requestEntry = z.object({
  kind: z.literal('request'),
  /** When it started. */
  ts,
  load: load.optional(),
  seenBy: z.enum(['browser', 'page']),
  key: short,
  method: short,
  url,
  type: z.enum([
    'document',
    'stylesheet',
    'script',
    'image',
    'font',
    'media',
    'fetch',
    'xhr',
    'websocket',
    'eventsource',
    'ping',
    'other',
  ]),
  status: z.number().int().optional(),
  durationMs: z.number().nonnegative().max(MAX_TS).optional(),
  failure: short.optional(),
  /** The page or a navigation cancelled it, which is no fault. */
  aborted: z.boolean().optional(),
  redirectUrl: url.optional(),
  requestHeaders: headers.optional(),
  responseHeaders: headers.optional(),
  requestBody: body.optional(),
  responseBody: body.optional(),
});

/** A WebSocket or event-stream message of the request that the page saw under the key `request`. */
const messageEntry = z.object({
  kind: z.literal('message'),
  ts,
  load,
  request: short,
  direction: z.enum(['sent', 'received']),
  event: short.optional(),
  body,
});

/** A click that changed nothing, or a burst of clicks on one spot. `ts` is the first click's. */
const frustrationEntry = z.object({
  kind: z.literal('frustration'),
  ts,
  load,
  type: z.enum(['dead-click', 'rage-click']),
  target: targetSchema,
  clicks: z.number().int().positive(),
});

const interactionEntry = z.object({
  kind: z.literal('interaction'),
  ts,
  load,
  type: z.enum(['pointer', 'keyboard']),
  target: targetSchema.optional(),
  durationMs: z.number(),
  inputDelayMs: z.number(),
  processingMs: z.number(),
  presentationMs: z.number(),
  /** The longest script of the animation frames that it overlapped. `position` counts characters. */
  script: z
    .object({
      url,
      position: z.number(),
      function: short.optional(),
      invoker: short.optional(),
      durationMs: z.number(),
    })
    .optional(),
  /** Of a slow one: the handler that a framework holds for the element, and the stack that rendered it. */
  handler: z.object({ prop: short, code: short, stack: long.optional() }).optional(),
});

/** Figures of one load, in milliseconds but for CLS and the counts. A later entry's figures replace an earlier one's. */
const vitalsEntry = z.object({
  kind: z.literal('vitals'),
  ts,
  load,
  values: z.partialRecord(
    z.enum([
      'ttfb',
      'domContentLoaded',
      'load',
      'firstPaint',
      'fcp',
      'lcp',
      'cls',
      'inp',
      'blockingTime',
      'longTasks',
      'resourceCount',
      'resourceBytes',
    ]),
    z.number(),
  ),
});

/** The user's own report of a moment. */
const markerEntry = z.object({
  kind: z.literal('marker'),
  ts,
  load: load.optional(),
  note: long,
  target: targetSchema.optional(),
});

/** A stretch in which something was not recorded. */
const gapEntry = z.object({
  kind: z.literal('gap'),
  ts,
  to: ts,
  load: load.optional(),
  /** What is missing. After a `dom` or `all` gap the DOM is unknown until the next snapshot. */
  missing: z.enum(['all', 'dom', 'console', 'network']),
  reason: short,
});

/** A file that the page used, as it was at `ts`; or why it could not be kept. */
const assetEntry = z.object({
  kind: z.literal('asset'),
  ts,
  url,
  type: z.enum(['stylesheet', 'image', 'font', 'script', 'source-map']),
  contentType: short.optional(),
  base64: z.base64().optional(),
  missing: short.optional(),
});

export const entrySchema = z.discriminatedUnion('kind', [
  loadEntry,
  frameEntry,
  routeEntry,
  titleEntry,
  domEntry,
  actionEntry,
  consoleEntry,
  requestEntry,
  messageEntry,
  frustrationEntry,
  interactionEntry,
  vitalsEntry,
  markerEntry,
  gapEntry,
  assetEntry,
]);

export type Entry = z.infer<typeof entrySchema>;
export type EntryOf<K extends Entry['kind']> = Extract<Entry, { kind: K }>;
export type Target = z.infer<typeof targetSchema>;
export type Body = z.infer<typeof body>;
