import { isToolingUrl } from '@peek/protocol/dev-tools';
import type { Row } from '@peek/protocol/rows';
import { pathPattern } from '@peek/store/classify';
import type { Recording } from '@peek/store/recording';
import { describeRequest } from '../describe-rows';
import type { Subject } from '../subject/find-subject';
import { bodyExcerpt } from './body-excerpt';
import { corsNote } from './cors-note';
import { isDevServerSocket } from './dev-server';
import { errorPageOf } from './error-page';

const CALL_TYPES = ['fetch', 'xhr', 'document', 'websocket', 'eventsource'];
const LOOKED_AT = 30;
const MAX_REQUESTS = 6;
/** Beside what followed the last action, a request from this long before it is left out. */
const STALE_MS = 60_000;
const MESSAGE_CHARS = 500;
/** A request that starts later than this is not said to follow an action. */
const FOLLOWS_WITHIN_MS = 5_000;

export type RelatedRequest = ReturnType<typeof describeRequest> & {
  /** The id of the action that it followed. */
  after?: string;
  requestBody?: string;
  responseBody?: string;
  /** What a socket or a stream last received before the subject. */
  lastMessage?: { ts: number; text?: string };
  cors?: string;
};

/** The requests most likely to bear on a subject, the likeliest first. `since` is when the last action was. */
export function relatedRequests(
  recording: Recording,
  subject: Subject | undefined,
  window: { from: number; since: number; to: number },
): Row<'request'>[] {
  const { from, since, to } = window;
  const query = { from, to, newestFirst: true, limit: LOOKED_AT };
  const rows = [
    ...(subject?.kind === 'request' ? [subject] : []),
    ...recording.rows('request', { ...query, problemsOnly: true }),
    ...recording.rows('request', { ...query, tags: CALL_TYPES }),
  ];
  const recent = new Set(
    rows.filter((row) => (lastMessage(recording, row, to)?.ts ?? row.ts + (row.durationMs ?? 0)) >= since),
  );
  const rank = (row: Row<'request'>): number => {
    if (row.id === subject?.id) return 0;
    return (recent.has(row) ? 1 : 7) + (CALL_TYPES.includes(row.type) ? 0 : 4) + (row.problem ? 0 : 2);
  };
  const isNoise = (row: Row<'request'>): boolean => {
    if (row.id === subject?.id) return false;
    if (isDevServerSocket(recording, row)) return true;
    if (row.problem && !CALL_TYPES.includes(row.type)) return row.ts < since - STALE_MS;
    const isFragment = !row.problem && /[?&]_rsc=/.test(row.url);
    return (
      isFragment ||
      isToolingUrl(row.url) ||
      (!recent.has(row) && recent.size > 0 && row.ts < since - STALE_MS)
    );
  };
  // A poll, or one old fault, would otherwise fill the list.
  const distinct = new Map<string, Row<'request'>>();
  for (const row of rows.sort((a, b) => rank(a) - rank(b) || b.ts - a.ts)) {
    const key = [
      row.method,
      row.problem && row.ts < since ? pathPattern(row.url) : row.url,
      row.status,
      row.problem,
    ].join(' ');
    if (!distinct.has(key) && !isNoise(row)) distinct.set(key, row);
  }
  return [...distinct.values()].slice(0, MAX_REQUESTS);
}

export function withBodies(
  recording: Recording,
  row: Row<'request'>,
  { actions, to }: { actions: Row<'action'>[]; to: number },
  bodyChars: number,
): RelatedRequest {
  const message = lastMessage(recording, row, to);
  const { requestBody, responseBody } = recording.requestDetail(row.id);
  return {
    ...describeRequest(row),
    after: lastGesture(actions.filter(({ ts }) => ts <= row.ts && row.ts - ts <= FOLLOWS_WITHIN_MS))?.id,
    requestBody: bodyExcerpt(requestBody, Math.round(bodyChars / 2)),
    responseBody: bodyExcerpt(responseBody ?? errorPageOf(recording, row), bodyChars),
    lastMessage: message && {
      ts: message.ts,
      text: bodyExcerpt(message.body, Math.max(bodyChars, MESSAGE_CHARS)),
    },
    cors: corsNote(recording, row),
  };
}

function lastMessage(recording: Recording, { id }: Row<'request'>, to: number): Row<'message'> | undefined {
  return recording
    .rows('message', { to, tags: [id], newestFirst: true, limit: 5 })
    .find(({ direction }) => direction === 'received');
}

/** The last thing that the person did. A form's submission is the browser's answer to a click or a key just before. */
export function lastGesture(actions: Row<'action'>[]): Row<'action'> | undefined {
  const last = actions.at(-1);
  if (last?.type !== 'submit') return last;
  return (
    actions.findLast(({ type, ts }) => (type === 'click' || type === 'press') && last.ts - ts < 500) ?? last
  );
}
