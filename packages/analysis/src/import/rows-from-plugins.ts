import type { Entry, EntryOf } from '@peek/protocol/entries';
import { entrySchema } from '@peek/protocol/entries';
import { clip } from '@peek/protocol/text';
import type { eventWithTime } from '@rrweb/types';
import { EVENT, SOURCE } from '../dom/rrweb-codes';

/** Console lines and requests, as rrweb's console and network plugins and Sentry's replay write them. */

type Fields = Record<string, unknown>;
type Where = { ts: number; load: string };

const MAX_TEXT_CHARS = 64_000;

const LEVELS: Record<string, EntryOf<'console'>['level']> = {
  error: 'error',
  fatal: 'error',
  assert: 'error',
  warn: 'warn',
  warning: 'warn',
  info: 'info',
  debug: 'debug',
};
const REQUEST_TYPES: Record<string, EntryOf<'request'>['type']> = {
  fetch: 'fetch',
  xmlhttprequest: 'xhr',
  xhr: 'xhr',
  navigation: 'document',
  iframe: 'document',
  script: 'script',
  img: 'image',
  image: 'image',
  beacon: 'ping',
  audio: 'media',
  video: 'media',
};

/** `nextKey` gives each request a key of its own. A payload of another shape gives nothing. */
export function rowsFromPlugins(event: eventWithTime, load: string, nextKey: () => string): Entry[] {
  const { plugin, tag, source, payload } = fieldsOf(event.data);
  const fields = fieldsOf(payload);
  const where = { ts: event.timestamp, load };
  const request = (facts: Fields) => ({ ...requestOf(facts, where), key: nextKey() });
  let rows: unknown[] = [];
  if (event.type === EVENT.incremental && source === SOURCE.log)
    rows = [consoleOf(fieldsOf(event.data), where)];
  else if (typeof plugin === 'string' && plugin.includes('/console@')) rows = [consoleOf(fields, where)];
  else if (typeof plugin === 'string' && plugin.includes('/network@'))
    rows = [fields.requests].flat().map((item) => request(fieldsOf(item)));
  else if (tag === 'breadcrumb' && fields.category === 'console')
    rows = [consoleOf({ level: fields.level, payload: [fields.message] }, where)];
  else if (tag === 'performanceSpan' && /^resource\./.test(String(fields.op)))
    rows = [request(fromSentrySpan(fields))];
  return rows.flatMap((row) => entrySchema.safeParse(row).data ?? []);
}

function consoleOf({ level, payload, trace }: Fields, where: Where): EntryOf<'console'> {
  const text = [payload].flat().map(loggedText).join(' ');
  // A logged Error is written as its stack. Otherwise the trace holds the caller's frames, each without its "at".
  const framesAt = text.search(/\n\s+at /);
  const traced = Array.isArray(trace)
    ? trace.map((frame) => `    at ${String(frame).trim().replace(/^at /, '')}`).join('\n')
    : '';
  return {
    kind: 'console',
    ...where,
    level: (Object.hasOwn(LEVELS, String(level)) && LEVELS[String(level)]) || 'log',
    source: 'console',
    message: clip(framesAt < 0 ? text : text.slice(0, framesAt), MAX_TEXT_CHARS),
    stack: clip(framesAt < 0 ? traced : text, MAX_TEXT_CHARS) || undefined,
  };
}

/** The plugin writes each argument as JSON. */
function loggedText(argument: unknown): string {
  if (typeof argument !== 'string') return JSON.stringify(argument) ?? '';
  try {
    return argument.startsWith('"') ? String(JSON.parse(argument)) : argument;
  } catch {
    return argument;
  }
}

function requestOf(facts: Fields, { ts, load }: Where): Fields {
  const { url, name, method = 'GET', initiatorType, entryType, startTime, endTime, timeOrigin } = facts;
  const status = Number(facts.status ?? facts.responseStatus) || undefined;
  const durationMs = Number(facts.duration ?? Number(endTime) - Number(startTime)) || undefined;
  const kind = String(entryType === 'navigation' ? entryType : initiatorType);
  return {
    kind: 'request',
    // Without the page's time origin, the event's own time stands for the request's end.
    ts: Math.round(Number(timeOrigin) + Number(startTime) || ts - (durationMs ?? 0)),
    load,
    seenBy: 'page',
    method: String(method).toUpperCase(),
    url: clip(String(url ?? name ?? ''), 8_000) || undefined,
    type: Object.hasOwn(REQUEST_TYPES, kind) ? REQUEST_TYPES[kind] : 'other',
    status,
    durationMs,
    requestHeaders: headersOf(facts.requestHeaders),
    responseHeaders: headersOf(facts.responseHeaders),
    requestBody: bodyOf(facts.requestBody),
    responseBody: bodyOf(facts.responseBody),
  };
}

function fromSentrySpan({ op, description, startTimestamp, endTimestamp, data }: Fields): Fields {
  const { method, statusCode, request, response } = fieldsOf(data);
  return {
    url: description,
    method,
    status: statusCode,
    initiatorType: String(op).replace('resource.', ''),
    timeOrigin: 0,
    startTime: Number(startTimestamp) * 1000,
    endTime: Number(endTimestamp) * 1000,
    requestHeaders: fieldsOf(request).headers,
    responseHeaders: fieldsOf(response).headers,
    requestBody: fieldsOf(request).body,
    responseBody: fieldsOf(response).body,
  };
}

function headersOf(value: unknown): Record<string, string> | undefined {
  const headers = Object.entries(fieldsOf(value)).map(([name, text]) => [
    name.toLowerCase(),
    clip(String(text), 8_000),
  ]);
  return headers.length > 0 ? Object.fromEntries(headers) : undefined;
}

function bodyOf(value: unknown): EntryOf<'request'>['requestBody'] {
  if (value === undefined || value === null) return undefined;
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return {
    text: text.slice(0, MAX_TEXT_CHARS),
    size: text.length,
    truncated: text.length > MAX_TEXT_CHARS || undefined,
  };
}

function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null ? (value as Fields) : {};
}
