import { firstEdit } from '@peek/analysis/explain/dev-server';
import { requestChain } from '@peek/analysis/request-chain';
import { PeekError } from '@peek/protocol/errors';
import { webOrigin } from '@peek/protocol/origins';
import type { ProblemRow, Row, TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { startedByPage } from '../steps/moves';
import type { Goal } from './goal';
import { loadBeforeDetour } from './visits';

const MAX_ACTIONS = 2_000;
const MAX_PAGES_BACK = 5;

/** The stretch of a recording that a plan repeats, and the page load that it starts on. */
export function spanOf(
  recording: Recording,
  { end, subject }: Goal,
  window: TimeWindow,
): { load: Row<'load'>; from: number; to: number } {
  const lastAt = Math.min(window.to ?? Infinity, recording.info.lastAt);
  const lastAction = recording.last('action', { from: window.from, to: lastAt });
  // What the tab shows after an edit is no longer what the person saw.
  const to = end
    ? endOf(recording, end)
    : beforeEdit(recording, lastAction?.ts ?? recording.loadAt(lastAt)?.ts ?? 0, lastAt);
  const { load, from } = firstLoadOf(recording, end?.ts ?? (subject && (lastAction?.ts ?? to)), window.from);
  refuseUnlessRunnable(recording, load, from, to);
  return { load, from, to };
}

/** `to`, or the moment before a dev server first told of an edit after `from`. */
export function beforeEdit(recording: Recording, from: number, to: number): number {
  return (firstEdit(recording, { from: from + 1, to }) ?? to + 1) - 1;
}

function endOf(recording: Recording, row: ProblemRow): number {
  // An interaction is timed from the button going down, and its click comes later.
  if (row.kind === 'interaction')
    return recording.rows('action', { from: row.ts, to: row.ts + row.durationMs, limit: 1 })[0]?.ts ?? row.ts;
  if (row.kind !== 'request') return row.ts;
  const end = Math.round(row.ts + (row.durationMs ?? 0));
  const shown =
    row.type === 'document' && recording.rows('load', { from: row.ts, tags: ['top'], limit: 1 })[0];
  return shown && requestChain(recording, shown).some(({ id }) => id === row.id)
    ? Math.max(shown.ts, end)
    : end;
}

/** The load that showed at `ts`, or the first one. */
function firstLoadOf(
  recording: Recording,
  ts: number | undefined,
  from?: number,
): { load: Row<'load'>; from: number } {
  const [first] = recording.rows('load', { tags: ['top'], limit: 1 });
  if (!first) {
    throw new PeekError(
      'no_steps',
      `Session ${recording.info.id} has no page load to start from.`,
      'Choose another session from list_recent_sessions.',
    );
  }
  let load = recording.loadAt(from ?? ts ?? first.ts) ?? first;
  if (from !== undefined) return { load, from: Math.max(from, load.ts) };
  while (load.id !== first.id) {
    const earlier = loadNeededBy(recording, load);
    if (!earlier) break;
    load = earlier;
  }
  return { load, from: load.ts };
}

/** Its URL alone does not open the answer to a form post, a page as one came back to it, or the way back from another origin. */
function loadNeededBy(recording: Recording, load: Row<'load'>): Row<'load'> | undefined {
  const chain = requestChain(recording, load);
  if (chain.at(-1)?.method === 'POST') return recording.loadAt(load.ts - 1);
  if (load.how === 'restore' || load.how === 'back_forward') {
    const visits = recording.rows('load', {
      to: load.ts - 1,
      tags: ['top'],
      newestFirst: true,
      limit: MAX_PAGES_BACK,
    });
    return visits.find(({ url }) => url === load.url);
  }
  return startedByPage(recording, chain[0], load.ts) ? loadBeforeDetour(recording, load) : undefined;
}

function refuseUnlessRunnable(recording: Recording, load: Row<'load'>, from: number, to: number): void {
  if (from > Math.max(to, load.ts)) {
    throw new PeekError(
      'invalid_argument',
      'from is later than the error, than to, or than the end of the recording.',
      'Give an earlier from (epoch milliseconds), or leave it out.',
    );
  }
  if (!webOrigin(load.url)) {
    throw new PeekError(
      'no_steps',
      'Only the steps on an http or https page can be run again.',
      'Serve the page over http, and record it there.',
    );
  }
  if (recording.count('action', { from, to }) > MAX_ACTIONS) {
    throw new PeekError(
      'too_many_steps',
      `There are more than ${MAX_ACTIONS} actions to repeat.`,
      'Give a later from; get_session_summary shows the timeline.',
    );
  }
}
