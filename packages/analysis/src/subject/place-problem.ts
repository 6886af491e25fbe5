import type { ProblemRow, Row } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';

/** What a person does on purpose. */
export const GESTURES = [
  'click',
  'dblclick',
  'fill',
  'press',
  'select',
  'check',
  'uncheck',
  'wheel',
  'drag',
  'upload',
  'paste',
];

const AT_ONCE_MS = 500;
/** A dev server's page takes a while to run its first code. */
const AFTER_LOAD_MS = 2_000;
/** An edit is dated by its first key. */
const MS_PER_KEY = 300;
const MAX_TYPING_MS = 15_000;
const MAX_CHAINED = 50;

/** A problem beside what came before it. */
export interface PlacedProblem {
  row: ProblemRow;
  /** The last gesture before it, or the page load if there was none since. */
  after?: Row<'action' | 'load'>;
  /** It came at once after that, or after a reply to the requests that followed. */
  prompt: boolean;
}

export function placeProblem(recording: Recording, row: ProblemRow): PlacedProblem {
  // An interaction is timed from the button going down, and its click comes later.
  const ts = row.kind === 'interaction' ? row.ts + Math.round(row.durationMs) : row.ts;
  const load = recording.loadAt(ts);
  const action = recording.last('action', { from: load?.ts, to: ts, tags: GESTURES });
  const after = action ?? load;
  if (!after) return { row, prompt: false };
  if (row.kind === 'frustration' || row.kind === 'interaction') return { row, after, prompt: true };

  const typing =
    action?.type === 'fill' ? Math.min((action.value?.length ?? 0) * MS_PER_KEY, MAX_TYPING_MS) : 0;
  const answered = action && recording.last('action', { from: action.ts, to: ts });
  // A handler that takes a second throws a second after its click.
  const handled = action && recording.last('interaction', { to: ts });
  const busyUntil = handled ? handled.ts + handled.durationMs : 0;
  let reach =
    Math.max(after.ts + typing, answered?.ts ?? 0, busyUntil) + (action ? AT_ONCE_MS : AFTER_LOAD_MS);
  const query = { from: after.ts, to: ts, tags: ['fetch', 'xhr', 'script', 'document'], limit: MAX_CHAINED };
  const asked = new Set<string>();
  for (const { ts: start, durationMs = 0, method, url } of reach < ts
    ? recording.rows('request', query)
    : []) {
    // A poll would otherwise carry the gesture on for ever.
    const key = `${method} ${url.replace(/\?.*/s, '')}`;
    if (start <= reach && !asked.has(key)) reach = Math.max(reach, start + durationMs + AT_ONCE_MS);
    asked.add(key);
  }
  return { row, after, prompt: ts <= reach };
}
