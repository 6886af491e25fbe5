import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import { toHtml } from '@peek/analysis/dom/to-html';
import { isDevServerSocket } from '@peek/analysis/explain/dev-server';
import { requestChain } from '@peek/analysis/request-chain';
import { MASK } from '@peek/protocol/redact/mask';
import type { Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import type { RecordedReply } from '../runtime/answer-from-recording';
import type { RecordedStream } from '../runtime/replay-streams';
import { endOf } from './aftermath';
import type { Plan } from './plan';
import { rebaser } from './rebase';
import { visitsOf } from './visits';

const MAX_MESSAGES = 2_000;
const MAX_HOLD_MS = 10_000;
const MAX_GAP_MS = 200;
/** A message this soon after one that was sent is taken for its answer. */
const ANSWERS_WITHIN_MS = 2_000;

export interface RecordedNetwork {
  replies: RecordedReply[];
  streams?: RecordedStream[];
  /** What the page gets otherwise than it did. */
  networkCaveats: string[];
}

interface Source {
  recording: Recording;
  window: TimeWindow;
  rebase(url: string): string;
  caveats: Set<string>;
}

type Timed = { row: Row<'request'>; reply: RecordedReply };

/** What the servers said, from the plan's first page load up to the person's first move after its end. */
export function recordedNetwork(recording: Recording, plan: Plan): RecordedNetwork {
  const { from, to, address } = plan;
  const next = recording.rows('action', { from: to + 1, limit: 1 })[0];
  const [rebase, caveats] = [rebaser(address), new Set<string>()];
  const sources: Source[] = [
    { recording, window: { from: recording.loadAt(from)?.ts, to: next?.ts } },
    ...visitsOf(recording, plan).map((visit) => ({
      ...visit,
      window: { from: visit.load.ts, to: visit.to },
    })),
  ].map((source) => ({ ...source, rebase, caveats }));

  const all = sources.flatMap((source) => [...callsOf(source), ...formPostsOf(source)]);
  const replies = inOrder(
    sinceStart(
      all.sort((a, b) => a.row.ts - b.row.ts),
      from,
    ),
    plan,
  );
  const streams = streamsOf(sources[0] as Source, plan);
  const texts = [
    ...replies.map(({ response }) => response?.body),
    ...streams.flatMap(({ messages }) => messages.map(({ data }) => data)),
  ];
  if (texts.some((text) => text?.includes(MASK)))
    caveats.add('A value in a recorded reply was masked, so the page got the mask in its place.');
  return { replies, streams: streams.length > 0 ? streams : undefined, networkCaveats: [...caveats] };
}

function callsOf({ recording, window, rebase }: Source): Timed[] {
  return recording.rows('request', { ...window, tags: ['fetch', 'xhr'] }).flatMap((row): Timed[] => {
    const { id, method, url, status, failure, aborted, redirectUrl } = row;
    const { requestBody, responseBody, responseHeaders } = recording.requestDetail(id);
    const contentType = (!redirectUrl && responseHeaders?.['content-type']) || 'application/json';
    const body =
      responseBody?.omitted === 'streamed' ? streamedBody(recording, row, contentType) : responseBody;
    // Half a body would cause errors of its own.
    const unusable = body?.truncated || body?.omitted || (status === undefined && (!failure || aborted));
    if (unusable || !/^https?:/.test(url)) return [];
    const { pathname: path, search } = new URL(rebase(url));
    // The page saw neither a redirect nor a revalidation, only the reply that followed.
    const seen = status && status >= 300 && status < 400 ? 200 : status;
    const response = seen ? { status: seen, contentType, body: body?.text ?? '' } : null;
    return [{ row, reply: { method, path, search, sent: requestBody?.text ?? null, response } }];
  });
}

function streamedBody(
  recording: Recording,
  { id }: Row<'request'>,
  contentType: string,
): Row<'message'>['body'] {
  const messages = recording.rows('message', { tags: [id], limit: MAX_MESSAGES });
  const text = messages.map(({ event, body: { text = '' } }) =>
    contentType.includes('event-stream')
      ? `${event ? `event: ${event}\n` : ''}${text.replace(/^/gm, 'data: ')}\n\n`
      : `${text}\n`,
  );
  return { text: text.join(''), truncated: messages.some(({ body }) => body.truncated) };
}

/** A post is answered with the redirect that it got, or else with the page that it led to, as that first showed. */
function formPostsOf({ recording, window, rebase, caveats }: Source): Timed[] {
  const loads = recording.rows('load', { ...window, from: (window.from ?? 0) + 1, tags: ['top'] });
  return loads.flatMap((load): Timed[] => {
    const chain = requestChain(recording, load);
    const [row] = chain;
    if (row?.method !== 'POST') return [];
    const { pathname: path, search } = new URL(rebase(row.url));
    const reply = { method: 'POST', path, search, sent: null };
    const opened = chain.find(({ method }) => method === 'GET');
    if (opened) {
      const target = new URL(rebase(opened.url));
      const isOwn = target.origin === new URL(rebase(row.url)).origin;
      const headers = {
        location: isOwn ? target.href.slice(target.origin.length).replace(/^\/+/, '/') : target.href,
      };
      return [
        { row, reply: { ...reply, response: { status: 303, contentType: 'text/html', body: '', headers } } },
      ];
    }
    const [snapshot] = recording.chunks({ load: load.load });
    const dom = snapshot && knownDom(new DomReader(recording), snapshot.from);
    if (!dom) return [];
    caveats.add(
      'The answer to a form post is rebuilt from the page as it showed, without its inline scripts.',
    );
    const response = {
      status: chain.at(-1)?.status ?? 200,
      contentType: 'text/html; charset=utf-8',
      body: toHtml(dom.root),
    };
    return [{ row, reply: { ...reply, response } }];
  });
}

/** A run that starts later in the page's life asks once for what the page had last been told. */
function sinceStart(all: Timed[], from: number): Timed[] {
  const keyOf = ({ reply: { method, path, search, sent } }: Timed) =>
    JSON.stringify([method, path, search, sent]);
  const latest = new Map(all.filter(({ row }) => row.ts < from).map((timed) => [keyOf(timed), timed]));
  return all.filter((timed) => timed.row.ts >= from || latest.get(keyOf(timed)) === timed);
}

/** A reply that a later call or step overtook is held back, since a bug may lie in just that order. */
function inOrder(all: Timed[], { steps, from }: Plan): RecordedReply[] {
  const counts = new Map<string, number>();
  for (const { reply } of all) counts.set(reply.path, (counts.get(reply.path) ?? 0) + 1);
  return all.map(({ row, reply }, at) => {
    const end = row.ts >= from && row.type !== 'document' ? endOf(row) : row.ts;
    let after: number | undefined;
    for (let later = at + 1; later < all.length && (all[later] as Timed).row.ts < end; later++)
      if (endOf((all[later] as Timed).row) < end) after = later;
    const isHeld =
      Number.isFinite(end) && (after !== undefined || steps.some(({ ts }) => ts > row.ts && ts < end));
    const held = isHeld ? { ms: Math.min(Math.round(end - row.ts), MAX_HOLD_MS), after } : undefined;
    return { ...reply, sent: counts.get(reply.path) === 1 ? null : reply.sent, held };
  });
}

function streamsOf({ recording, window, rebase, caveats }: Source, { steps }: Plan): RecordedStream[] {
  const opened = recording
    .rows('request', { ...window, tags: ['websocket', 'eventsource'] })
    .filter((row) => !isDevServerSocket(recording, row));
  return opened.map(({ id, url, type, ts }) => {
    const rows = recording.rows('message', { ...window, tags: [id], limit: MAX_MESSAGES });
    const messages = rows.flatMap(({ direction, body, event, ts: at }, index) => {
      if (direction === 'sent') return [];
      if (body.text === undefined || body.truncated || index === MAX_MESSAGES - 1)
        caveats.add(
          'Some messages of a socket or an event stream were binary, too long or too many, and are left out.',
        );
      if (body.text === undefined || body.truncated) return [];
      const before = rows[index - 1];
      const asked =
        before?.direction === 'sent' && at - before.ts < ANSWERS_WITHIN_MS ? before.body.text : undefined;
      const step = Math.max(1, steps.findLastIndex((each) => each.ts <= at) + 1);
      const ms = Math.min(at - (before?.ts ?? ts), MAX_GAP_MS, Math.floor(5_000 / rows.length));
      return [{ step, ms, asked, event, data: body.text }];
    });
    return { socket: type === 'websocket', path: new URL(rebase(url)).pathname, messages };
  });
}
