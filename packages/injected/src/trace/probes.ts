import {
  type Hit,
  MAX_EVENTS,
  MAX_EVENTS_PER_SITE,
  MAX_HITS,
  MAX_SITES,
  TOP_CALL,
} from '@peek/protocol/probe-log';
import { snapshot } from './snapshot';
import { isSvelteSignal, readQuietly, UNREAD } from './unwrap';

/** What has run in this document. It only takes notes: all reading of them is left until the run is over. */
export const notes = {
  sites: [] as number[],
  calls: [] as number[],
  values: [] as unknown[],
  marks: [[0, -1]] as [number, number][],
  cut: new Set<number>(),
  dropped: 0,
  hits: [] as Hit[],
  hitCounts: new Map<number, number>(),
  counts: new Map<number, number>(),
};

const runs = new Uint16Array(MAX_SITES);
const currentEvent = Object.getOwnPropertyDescriptor(globalThis, 'event')?.get?.bind(globalThis);
let lastSite = 0;
let lastCall = TOP_CALL;
let logging = false;

export function note(call: number, site: number, value: unknown): boolean {
  const count = runs[site] ?? 0;
  if (count > MAX_EVENTS_PER_SITE || logging) return false;
  runs[site] = count + 1;
  if (site > lastSite) lastSite = site;
  if (count === MAX_EVENTS_PER_SITE) {
    notes.cut.add(site);
    return false;
  }
  notes.sites.push(site);
  notes.calls.push(call);
  if (notes.values.push(value) > MAX_EVENTS) dropOldest(MAX_EVENTS / 2);
  return true;
}

export function dropOldest(count: number): void {
  for (const list of [notes.sites, notes.calls, notes.values]) list.splice(0, count);
  for (const mark of notes.marks) mark[0] = Math.max(0, mark[0] - count);
  notes.dropped += count;
}

/** What an input leads to is logged anew, however often its code ran before. */
export function renewAllowance(): void {
  runs.fill(0, 0, lastSite + 1);
}

/** What probed code calls. Call 0 is one of too many, and is not logged. */
export const probes = {
  unread: UNREAD,
  isSignal: isSvelteSignal,

  enter(site: number): number {
    if ((runs[site] ?? 0) > MAX_EVENTS_PER_SITE) return 0;
    return note(lastCall + 1, site, currentEvent?.()?.type) ? ++lastCall : 0;
  },

  v<T>(call: number, site: number, value: T): T {
    if (call !== 0) note(call, site, value);
    return value;
  },

  /** Logs each step of a path that the app is about to read. The root has the highest site, and the whole `site`. */
  path(call: number, site: number, root: unknown, ...keys: unknown[]): void {
    if (call === 0 || !note(call, site + keys.length, root)) return;
    let value = root;
    for (const [at, key] of keys.entries()) {
      if (value === undefined || value === null) return;
      try {
        value = key instanceof Object ? UNREAD : readQuietly(value, key as PropertyKey);
      } catch {
        value = UNREAD;
      }
      note(call, site + keys.length - at - 1, value);
    }
  },

  count(site: number): void {
    if (!logging) notes.counts.set(site, (notes.counts.get(site) ?? 0) + 1);
  },

  log(logpoint: number, site: number, read: () => unknown): void {
    if (logging) return;
    const count = notes.hitCounts.get(site) ?? 0;
    notes.hitCounts.set(site, count + 1);
    if (count >= MAX_HITS) return;
    const step = notes.marks.at(-1)?.[1] ?? -1;
    logging = true;
    try {
      notes.hits.push({ logpoint, site, step, value: snapshot(read()) });
    } catch (error) {
      notes.hits.push({ logpoint, site, step, error: String(error) });
    }
    logging = false;
  },

  /** A path that takes no text apart, since a secret could be read letter by letter. */
  read(root: unknown, ...keys: (string | number)[]): unknown {
    return keys.reduce((value, key) => {
      const isText = typeof value === 'string' || value instanceof String || ArrayBuffer.isView(value);
      if (isText && key !== 'length') throw new Error('On a borrowed login, a text is only read whole.');
      return (value as Record<string, unknown> | undefined)?.[key];
    }, root);
  },
};
