import { z } from 'zod';
import { MAX_FILES, MAX_KEYS, MAX_PATH_POINTS, MAX_RENDERERS, MAX_TRAITS } from './recorder-limits';
import { environmentSchema, storedStateSchema } from './stored-state';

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
/** True where nothing shows that the person brought it about, and false where the browser says that they did. */
const unprompted = z.boolean().optional();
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

/** What a framework's development build knows of an element, and the function that takes its events. */
export const provenanceSchema = z.object({
  /** The element, then each component around it. The first that the app's own code rendered counts. */
  rendered: z
    .array(
      z.object({
        /** The component whose code holds it. */
        component: short.optional(),
        /** Its name in that code. */
        tag: short,
        file: short.optional(),
        line: z.number().int().optional(),
        column: z.number().int().optional(),
        stack: long.optional(),
        /** Its id, classes, attribute names and text, which tell it from other tags of its name. */
        traits: z.array(short).max(MAX_TRAITS).optional(),
      }),
    )
    .max(MAX_RENDERERS)
    .optional(),
  /** `code` is the start of its source. `inline` is the URL of the document, if that holds it. */
  handler: z.object({ prop: short, code: short, stack: long.optional(), inline: url.optional() }).optional(),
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
  /** Chrome's number for the tab of a top page, and for the tab whose page opened that one. */
  tab: z.number().int().optional(),
  opener: z.number().int().optional(),
  unprompted,
});

/** The settings that a load began with, and fingerprints by which a rerun tells whether it began alike. */
const startEntry = z.object({
  kind: z.literal('start'),
  ts,
  load,
  /** Each stored item and setting, as its kind and a hash: `localStorage 1a2b`. */
  state: z.array(short).max(500),
  /** A hash of the inline scripts and handlers. */
  code: short,
  /** The size of the document and of each script that it names, by path. */
  sizes: z.record(short, z.number()),
  environment: environmentSchema.optional(),
});

/** A part of what a load found stored: its web storage, or one database as the page first opened it. */
const stateEntry = z.object({ kind: z.literal('state'), ts, load, state: storedStateSchema });

/** Which `<iframe>` of `load` shows the separately recorded document `child`. */
const frameEntry = z.object({ kind: z.literal('frame'), ts, load, node: nodeId, child: load });

/** The URL or the history entry changed within one document. */
const routeEntry = z.object({
  kind: z.literal('route'),
  ts,
  load,
  url,
  how: z.enum(['push', 'replace', 'traverse']),
  /** How many entries a traversal went forward, or back if negative. */
  by: z.number().int().min(-100).max(100).optional(),
  unprompted,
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
    'wheel',
    'drag',
    'upload',
    'paste',
    'accept-dialog',
    'dismiss-dialog',
  ]),
  target: targetSchema.optional(),
  /** The field's or prompt's whole text, the key as Playwright names it, the chosen options' values (one a line), or `x,y` for a scroll or a turn of the wheel. */
  value: long.optional(),
  /** The value is a mask, not what was typed. */
  masked: z.boolean().optional(),
  button: z.enum(['middle', 'right']).optional(),
  modifiers: z.array(z.enum(['Alt', 'Control', 'Meta', 'Shift'])).optional(),
  /** Where in the target the pointer went down, if its middle would not do. */
  position: z.object({ x: z.number(), y: z.number() }).optional(),
  /** Where a drag went from there, or how far each turn of the wheel did, with the milliseconds since the one before. */
  path: z
    .array(z.tuple([z.number(), z.number(), z.number().nonnegative()]))
    .max(MAX_PATH_POINTS)
    .optional(),
  /** How long the button was held for a click, if that was a long press. */
  heldMs: z.number().nonnegative().optional(),
  /** Space was held through a drag, as for panning. */
  space: z.boolean().optional(),
  /** The third click of a triple click. */
  triple: z.boolean().optional(),
  touch: z.boolean().optional(),
  /** The target was in an animation that does not end. */
  moving: z.boolean().optional(),
  /** How an edit was made, where its text does not say all. `insert` is text from an input method. */
  keys: z
    .array(z.tuple([z.enum(['type', 'press', 'paste', 'insert']), long]))
    .max(MAX_KEYS)
    .optional(),
  /** What was selected in the field before those keys. */
  selection: z.tuple([z.number().int(), z.number().int()]).optional(),
  /** The clipboard also held formatting or files, which are not kept. */
  richPaste: z.boolean().optional(),
  /** The files that `value` names. */
  files: z
    .array(z.object({ type: short, size: z.number().nonnegative() }))
    .max(MAX_FILES)
    .optional(),
  /** How they came, if not through an input in the page: dropped on the target, or chosen for an input that a script holds. */
  via: z.enum(['drop', 'chooser']).optional(),
  /** Where a drag ended. */
  drop: targetSchema.optional(),
  /** The agent that did it. Absent for the person. */
  agent: short.optional(),
  unprompted,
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
  /** The words of the message that were arguments of their own, and so may be a short password. Masking takes them out. */
  shortArgs: z.array(short).max(30).optional(),
});

/** What a server under `peek run` logged for a request. */
const serverLineSchema = z.object({
  ts,
  text: long,
  /** The app's own, innermost first. */
  frames: z
    .array(
      z.object({
        file: url,
        line: z.number().int(),
        column: z.number().int().optional(),
        function: short.optional(),
      }),
    )
    .max(50),
  /** The lines around the first frame. */
  code: long.optional(),
  /** `time` means only that it was logged while the request was open. */
  join: z.enum(['exact', 'time']),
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
  /** Only in a bundle. On the machine that ran the server, its output is kept apart. */
  server: z.array(serverLineSchema).max(100).optional(),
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
  ...provenanceSchema.shape,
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
  // Only a slow one has these.
  ...provenanceSchema.shape,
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
  ...provenanceSchema.shape,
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
  startEntry,
  stateEntry,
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
export type Provenance = z.infer<typeof provenanceSchema>;
export type Rendered = NonNullable<Provenance['rendered']>[number];
export type ServerLine = z.infer<typeof serverLineSchema>;
