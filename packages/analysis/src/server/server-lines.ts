import type { ServerLine } from '@peek/protocol/entries';
import { isLoopback } from '@peek/protocol/origins';
import type { Row } from '@peek/protocol/rows';
import { REQUEST_HEADER } from '@peek/protocol/server-log';
import { openDb } from '@peek/store/db';
import type { Recording } from '@peek/store/recording';
import { AFTER_REPLY_MS, portOf, ServerLog, type ServerRun, type StoredLine } from '@peek/store/server-log';
import { closedOrigins } from '@peek/store/sessions';
import { shownPath } from '../source/shown-path';

/** The browser's clock and the server's are one, but each rounds. */
const BEFORE_MS = 5;
const MAX_LINES = 50;
const MIN_ID_CHARS = 8;

/** What servers under `peek run` logged for a request, oldest first. */
export function serverLines(recording: Recording, request: Row<'request'>): ServerLine[] {
  const { responseHeaders = {}, server = [] } = recording.requestDetail(request.id);
  if (recording.info.source === 'import') return server;
  if (!responseHeaders[REQUEST_HEADER] && !isLoopback(request.url)) return [];
  const lines = ServerLog.read((log) => join(log, request, responseHeaders)) ?? [];
  const kept = new Set(lines.toSorted((a, b) => b.frames.length - a.frames.length).slice(0, MAX_LINES));
  return lines
    .filter((line) => kept.has(line))
    .map((line) => ({
      ...line,
      frames: line.frames.map((frame) => ({ ...frame, file: shownPath(frame.file) })),
    }));
}

/** Whether a server under `peek run` may have answered it. */
export function isWatched({ ts, url }: Row<'request'>): boolean {
  return ServerLog.read((log) => log.runsAt(ts).some(({ ports }) => ports.includes(portOf(url)))) ?? false;
}

function join(log: ServerLog, request: Row<'request'>, headers: Record<string, string>): ServerLine[] {
  const { ts, url, durationMs = 0, problem } = request;
  const closed = closedPorts();
  const runs = log.runsAt(ts).filter(({ ports }) => !ports.some((port) => closed.has(port)));
  const runOf = (line: StoredLine): ServerRun | undefined => runs.find(({ n }) => n === line.run);
  const as = (join: ServerLine['join'], lines: StoredLine[]) =>
    lines.map(({ ts, text, frames, code }) => ({ ts, text, frames, code, join }));
  if (closed.has(portOf(url)) && isLoopback(url)) return [];

  const id = headers[REQUEST_HEADER];
  const own = as('exact', id ? log.ofRequest(id).filter(runOf) : []);
  if (!isLoopback(url) || (id && (!problem || own.some(({ frames }) => frames.length > 0)))) return own;
  const during = log.between(ts - BEFORE_MS, ts + durationMs + AFTER_REPLY_MS).filter(runOf);
  const given =
    headers['x-request-id'] ??
    /traceparent;desc="?00-([\da-f]{32})/.exec(headers['server-timing'] ?? '')?.[1] ??
    '';
  const named = given.length >= MIN_ID_CHARS ? during.filter(({ text }) => text.includes(given)) : [];
  const path = new URL(url).pathname;
  // Behind a proxy the server has another port. It may then be a closed site's, unless it names the path.
  const mayBeIts = (line: StoredLine) =>
    runOf(line)?.ports.includes(portOf(url)) ||
    (problem &&
      (closed.size === 0 ||
        during.some(({ run, text }) => run === line.run && path !== '/' && text.includes(path))));
  const timed = during.filter(
    (line) => !named.includes(line) && mayBeIts(line) && (named.length === 0 || line.frames.length > 0),
  );
  return [...own, ...as('exact', named), ...as('time', timed)].sort((a, b) => a.ts - b.ts);
}

function closedPorts(): Set<number> {
  const db = openDb({ readonly: true });
  try {
    return new Set(closedOrigins(db).filter(isLoopback).map(portOf));
  } finally {
    db.close();
  }
}
