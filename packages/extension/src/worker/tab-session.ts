import type { Entry } from '@peek/protocol/entries';

/** A tab, and the origin of its top page, as Chrome gave them. */
export interface Place {
  tabId: number;
  origin: string;
}

export interface Counts {
  actions: number;
  requests: number;
  errors: number;
}

export interface TabSession extends Place {
  id: string;
  /** The number of its last batch. */
  seq: number;
  lastAt: number;
  closedAt?: number;
  /** Set while its entries are dropped for lack of room. */
  lostSince?: number;
  /** Since when each site is paused: its own, or that of one of its frames. */
  pauses?: Record<string, number>;
  counts: Counts;
}

export function newSession({ tabId, origin }: Place): TabSession {
  const id = crypto.randomUUID().replaceAll('-', '').slice(0, 12);
  return { id, tabId, origin, seq: 0, lastAt: Date.now(), counts: { actions: 0, requests: 0, errors: 0 } };
}

export function pauseGap(ts: number, to: number, frame = false): Entry {
  const reason = `the user paused recording${frame ? " of a frame's site" : ''}`;
  return { kind: 'gap', ts, to, missing: 'all', reason };
}

/** The pause that a session is in: its own site's, or else the oldest of a frame's. */
export function pauseOf({ id, origin, pauses = {} }: TabSession) {
  const since = pauses[origin] ?? Math.min(...Object.values(pauses));
  return since === Infinity ? undefined : { id, since, frame: !(origin in pauses) };
}

export function count({ counts }: TabSession, entries: Entry[]): void {
  for (const entry of entries) {
    if (entry.kind === 'action') counts.actions++;
    else if (entry.kind === 'console' && entry.level === 'error') counts.errors++;
    // Of a request's several entries, the browser's last one has its duration.
    else if (entry.kind === 'request' && entry.seenBy === 'browser' && entry.durationMs !== undefined)
      counts.requests++;
  }
}
