import type { Row, TimeWindow } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { describeAction, problemMessage } from '../describe-rows';
import { hotUpdates, isFromDevServer, updatedFile } from '../explain/dev-server';
import type { Subject } from '../subject/find-subject';

const STRETCHES = 5;
/** Repeats fold into one line, so more rows are read than lines are wanted. */
const ROWS_PER_LINE = 3;

export interface Moment {
  ts: number;
  kind: string;
  /** How many times in a row it happened. */
  count?: number;
  [detail: string]: unknown;
}

/**
 * What happened, oldest first. Where that takes more than `room` characters, the end is told in full
 * and what came before as a few stretches, each with the `from` and `to` that open it.
 */
export function timeline(recording: Recording, window: TimeWindow, room: number): Moment[] {
  const limit = Math.ceil(room / 150) * ROWS_PER_LINE;
  const query = { ...window, newestFirst: true, limit: limit + 1 };
  const rows = [
    ...recording.rows('load', { ...query, tags: ['top'] }),
    ...recording.rows('route', query),
    ...recording.rows('action', query),
    ...recording.problems(query),
    ...(isFromDevServer(recording, window.to ?? Infinity) ? hotUpdates(recording, window, limit + 1) : []),
  ].sort((a, b) => b.ts - a.ts || order(b) - order(a));

  const moments: Moment[] = [];
  let told = 0;
  let size = 0;
  let previous = '';
  for (const row of rows.slice(0, limit)) {
    const moment = momentOf(row);
    const key = JSON.stringify({
      ...moment,
      ts: 0,
      id: 0,
      ...(row.kind === 'action' && ['fill', 'scroll'].includes(row.type) && { value: 0 }),
    });
    const later = moments.at(-1);
    if (later && key === previous) later.count = (later.count ?? 1) + 1;
    else {
      size += JSON.stringify(moment).length;
      if (size > room && later) break;
      moments.push(moment);
    }
    previous = key;
    told++;
  }
  const untold = rows[told];
  const from = Math.max(window.from ?? 0, recording.info.startedAt);
  return [...(untold ? stretches(recording, from, untold.ts) : []), ...moments.reverse()];
}

function order({ id }: Row): number {
  return Number(id.slice(id.lastIndexOf('-') + 1));
}

function momentOf(row: Row<'load' | 'route' | 'action'> | Subject): Moment {
  const { ts, kind } = row;
  if (row.kind === 'load' || row.kind === 'route') return { ts, kind, how: row.how, url: clip(row.url, 200) };
  if (row.kind === 'action') return { ...describeAction(row), id: undefined, kind };
  if (row.kind === 'console' && !row.problem) return { ts, kind: 'hot-update', file: updatedFile(row) };
  return { ts, kind: row.problem ?? kind, id: row.id, message: clip(problemMessage(row), 100) };
}

function stretches(recording: Recording, start: number, end: number): Moment[] {
  const length = Math.max(60_000, Math.ceil((end - start + 1) / STRETCHES));
  const told: Moment[] = [];
  for (let from = start; from <= end; from += length) {
    const to = Math.min(end, from + length - 1);
    const url = clip(recording.urlAt(to) ?? '', 100);
    told.push({ ts: from, kind: 'stretch', to, url, actions: recording.count('action', { from, to }) });
  }
  return told;
}
