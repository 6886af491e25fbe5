import type { Entry } from './entries';

/** The others are dated from their beginning, which can be hours before they are sent. */
const PROMPT_KINDS: Entry['kind'][] = ['load', 'route', 'dom', 'action', 'console', 'marker'];

/** From when a session that begins with these entries needs its page. */
export function firstMoment(entries: Entry[]): number {
  return entries.reduce(
    (first, { kind, ts }) => (PROMPT_KINDS.includes(kind) ? Math.min(first, ts) : first),
    Date.now(),
  );
}
