import { hydrationMismatch } from '@peek/protocol/hydration';
import type { Row, TimeWindow } from '@peek/protocol/rows';
import { clip, clipMiddle, collapseSpace } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { actionPhrase, describeAction, problemMessage, requestPhrase } from '../describe-rows';
import type { Change } from '../history/changes-of';
import { nameElement } from '../name-element';
import { blamedHandler } from '../performance/blamed-handler';
import { blamedScript } from '../performance/blamed-script';
import {
  type ElementSource,
  elementSentence,
  elementSource,
  placePhrase,
  recordedCode,
} from '../source/element-source';
import { framePhrase, type ReadStack, Sources } from '../source/sources';
import { findSubject, type Subject } from '../subject/find-subject';
import { type NamedSubject, nameSubject } from '../subject/name-subject';
import { GESTURES } from '../subject/place-problem';
import { buildErrorOf } from './build-error';
import { changesAround } from './changes-around';
import { type HotUpdate, hotUpdateBefore } from './dev-server';
import { hydrationSentence, hydrationStack } from './hydration-source';
import { otherProblems } from './other-problems';
import { lastGesture, type RelatedRequest, relatedRequests, withBodies } from './related-requests';
import { type ServerSide, serverSide } from './server-side';

const DELIBERATE = [...GESTURES, 'submit'];
const MAX_FRAMES = 8;
const MAX_UNPAGED_ACTIONS = 10;
/** The page's own answer to a fault, such as a toast, comes just after it. */
const AFTERMATH_MS = 500;
/** Kept free in the reply for its gaps. */
const SPARE_CHARS = 500;

export interface Explanation {
  summary: string;
  sessionId: string;
  subject?: NamedSubject;
  error?: ReturnType<typeof describeSubject>;
  /** Of a mark, a dead click or a slow click. */
  element?: ElementSource;
  hotUpdate?: HotUpdate;
  server?: ServerSide['server'];
  actions: ReturnType<typeof describeAction>[];
  requests: RelatedRequest[];
  domChanges: Change[];
  /** Other errors and warnings since the last action. */
  console?: { id: string; ts: number; level: string; message: string }[];
  otherProblems?: ReturnType<typeof otherProblems>;
}

export interface ExplainOptions extends TimeWindow {
  errorId?: string;
  /** How many actions to give. */
  limit: number;
  maxChars: number;
}

/** What led up to an error or another problem. Only timing links the parts, so it says "after" and never "because". */
export function explain(
  recording: Recording,
  options: ExplainOptions,
): { explanation: Explanation; window: TimeWindow } {
  const { from, to, limit, maxChars } = options;
  const subject = findSubject(recording, options);
  const ts = subject?.ts ?? Math.min(to ?? Infinity, recording.info.lastAt);
  const end = ts + Math.round((subject && 'durationMs' in subject && subject.durationMs) || 0);
  // An interaction is timed from the button going down, and its click comes later.
  const actions = recording
    .rows('action', {
      from,
      to: subject?.kind === 'interaction' ? end : ts,
      tags: DELIBERATE,
      newestFirst: true,
      limit: limit + 1,
    })
    .reverse();
  const gesture = lastGesture(actions);
  if (actions.length > limit) actions.shift();
  const load = recording.loadAt(ts);
  const since = gesture?.ts ?? load?.ts ?? 0;
  const start = Math.max(from ?? 0, Math.min(actions[0]?.ts ?? ts, load?.ts ?? 0));
  const [next] = recording.rows('action', { from: end + 1, tags: ['click', 'fill', 'press'], limit: 1 });

  const requests = relatedRequests(recording, subject, { from: start, since, to: end });
  const isCurrent = (row: Row<'request'>) =>
    row.id === subject?.id || row.ts + (row.durationMs ?? 0) >= since;
  const side = serverSide(recording, requests.filter(isCurrent));
  const error = subject && describeSubject(recording, subject, side);
  const hasElement = subject && subject.kind !== 'console' && subject.kind !== 'request';
  const { element } = hasElement ? elementSource(subject, recordedCode(recording, subject.ts)) : {};
  const logged = recording
    .rows('console', { from: since, to: end, tags: ['error', 'warn'], newestFirst: true, limit: 20 })
    .filter(
      ({ message }, at, all) =>
        !(subject?.kind === 'console' && message === subject.message) &&
        all.findIndex((other) => other.message === message) === at,
    )
    .slice(0, 3)
    .reverse();
  const likeliest = requests.find(
    (row) =>
      row.id !== subject?.id &&
      row.ts + (row.durationMs ?? 0) >= since &&
      (row.problem || row.type !== 'document'),
  );
  const marker = options.errorId === undefined ? recording.last('marker', { from, to }) : undefined;
  const hotUpdate = subject && hotUpdateBefore(recording, ts, since);
  const others =
    options.errorId === undefined
      ? otherProblems(recording, { from, to }, [subject ?? [], requests, logged, marker ?? []].flat())
      : [];
  const later = next && others.find((other) => other.ts >= next.ts && other.kind !== 'slow-interaction');
  const related = requests.map((row, at) =>
    withBodies(recording, row, { actions, to: end }, at === 0 || row.problem ? 700 : 250),
  );
  const cors = related.find(({ id }) => id === subject?.id || id === likeliest?.id)?.cors;
  const explanation: Explanation = {
    summary: [
      marker && marker.id !== subject?.id
        ? `The user marked a moment (errorId ${marker.id}): ${JSON.stringify(clip(problemMessage(marker), 200))}.`
        : '',
      subject
        ? ''
        : `${others.length > 0 ? 'No problem followed the latest actions' : 'No error or other problem was recorded'}. These are the last actions.`,
      error ? summaryOf(error, gesture, subject.kind === 'request' ? undefined : likeliest, hotUpdate) : '',
      element?.renderedAt && `The element is from ${elementSentence(element)}.`,
      element?.handler?.file &&
        subject?.kind !== 'marker' &&
        `Its handler is at ${placePhrase(element.handler)}.`,
      hasElement && 'trace_cause finds the code behind it.',
      (side.server || error?.frames.length === 0 || error?.codeNote || subject?.kind === 'console') &&
        side.sentence,
      cors,
      later && `Something else went wrong after it: for that, set errorId to "${later.id}".`,
    ]
      .filter(Boolean)
      .join(' '),
    sessionId: recording.info.id,
    subject: subject && {
      ...nameSubject(subject),
      ...(error?.build && { message: clip(error.message, 200) }),
    },
    error,
    server: side.server,
    element,
    hotUpdate,
    actions: actions.map(describeAction),
    requests: related,
    domChanges: changesAround(recording, {
      since,
      ts: end,
      to: Math.min(end + AFTERMATH_MS, (next?.ts ?? Infinity) - 1),
    }),
    console:
      logged.length > 0
        ? logged.map(({ id, ts, level, message }) => ({ id, ts, level, message: clip(message, 200) }))
        : undefined,
    otherProblems: others.length > 0 ? others : undefined,
  };
  fit(explanation, maxChars - SPARE_CHARS);
  for (const rows of [explanation.requests, explanation.domChanges]) rows.sort((a, b) => a.ts - b.ts);
  return { explanation, window: { from: actions[0]?.ts ?? start, to: end + AFTERMATH_MS } };
}

function describeSubject(recording: Recording, subject: Subject, { server, cause }: ServerSide) {
  const sources = new Sources(recording);
  const mismatch = subject.kind === 'console' ? hydrationMismatch(subject.message) : undefined;
  const build = buildErrorOf(recording, subject);
  const script = subject.kind === 'interaction' ? blamedScript(sources, subject) : undefined;
  const read = sources.readStack(
    subject.kind === 'console' ? subject.stack : undefined,
    subject.ts,
    MAX_FRAMES,
  );
  // The lines with which a library logs its own message say nothing about the app.
  const isLibraryLog = read.inLibrary && subject.kind === 'console' && subject.source === 'console';
  // A failed request has no stack but its server's, and a server's error that the page repeats may have lost its own.
  const isServers =
    cause?.join === 'exact' &&
    (subject.kind === 'request'
      ? server?.[0]?.requestId === subject.id
      : subject.kind === 'console' &&
        !read.code &&
        cause.text.includes(subject.message.replace(/^\w*: /, '')));
  const stack: ReadStack = build
    ? { frames: build.frames, code: build.code }
    : mismatch
      ? hydrationStack(mismatch, sources, subject.ts)
      : isServers
        ? {
            frames: cause.frames
              .slice(0, MAX_FRAMES)
              .map((frame) => ({ ...frame, column: frame.column ?? 1 })),
            code: cause.code,
          }
        : isLibraryLog
          ? { frames: read.frames.slice(0, 1), inLibrary: true }
          : read;
  const url = recording.urlAt(subject.ts);
  return {
    id: subject.id,
    ts: subject.ts,
    kind: subject.problem ?? subject.kind,
    source: subject.kind === 'console' ? subject.source : undefined,
    build: build && (true as const),
    message:
      build?.message ?? (mismatch ? hydrationSentence(mismatch) : clipMiddle(problemMessage(subject), 1_000)),
    pageUrl: url && clip(url, 200),
    target: 'target' in subject && subject.target ? nameElement(subject.load, subject.target) : undefined,
    script,
    handler: subject.kind === 'interaction' ? blamedHandler(sources, subject) : undefined,
    ...stack,
  };
}

function summaryOf(
  error: NonNullable<Explanation['error']>,
  gesture: Row<'action'> | undefined,
  request: Row<'request'> | undefined,
  hotUpdate: HotUpdate | undefined,
): string {
  const top =
    (error.inLibrary && error.source === 'console') || (error.kind === 'failed-request' && !error.build)
      ? undefined
      : error.frames[0];
  const message = clip(collapseSpace(error.message), 200).replace(/\.$/, '');
  const what = `${error.kind === 'marker' ? `The user marked: "${message}"` : message}${top ? `, at ${framePhrase(top)}` : ''}.`;
  if (error.build) return what;
  const isTheGesture = error.kind !== 'marker' && error.target;
  const before = [
    hotUpdate && `just after a hot update${hotUpdate.files[0] ? ` of ${hotUpdate.files.join(', ')}` : ''}`,
    gesture && !isTheGesture && `${duration(error.ts - gesture.ts)} after ${actionPhrase(gesture)}`,
    request &&
      !isTheGesture &&
      (request.ts + (request.durationMs ?? 0) <= error.ts + 50
        ? `after ${requestPhrase(request)}`
        : undefined),
  ].filter(Boolean);
  if (before.length > 0) return `${what} It came ${before.join(', and ')}.`;
  return gesture || isTheGesture ? what : `${what} No action came before it.`;
}

function duration(ms: number): string {
  if (ms < 1_000) return `${ms} ms`;
  return ms < 120_000 ? `${(ms / 1_000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

/** Drops what is least likely to matter until one reply holds the rest. Both lists have the likeliest first. */
function fit(explanation: Explanation, maxChars: number): void {
  const { actions, domChanges, requests } = explanation;
  for (const [rows, keep] of [
    [domChanges, 6],
    [requests, 3],
    [domChanges, 3],
    [requests, 1],
  ] as const)
    while (rows.length > keep && JSON.stringify(explanation).length > maxChars) rows.pop();
  // Someone who asked for many actions gets them all, page by page.
  if (actions.length > MAX_UNPAGED_ACTIONS) return;
  const asked = actions.length;
  while (actions.length > 2 && JSON.stringify(explanation).length > maxChars) actions.shift();
  if (actions.length < asked) explanation.summary += ' Raise maxChars for earlier actions.';
}
