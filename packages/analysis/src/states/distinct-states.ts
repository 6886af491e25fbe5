import type { TimeWindow } from '@peek/protocol/rows';
import type { Recording } from '@peek/store/recording';
import { type Novelty, SETTLE_MS } from './novelties';
import { readNovelties } from './read-novelties';
import { STATE_KINDS, type StateKind } from './state-kind';

const MAX_STATES = 12;
/** The actions after which the page may look different. */
const ACTS = ['click', 'dblclick', 'press', 'select', 'check', 'uncheck', 'drag'];

export interface State {
  ts: number;
  url: string;
  why: StateKind;
}

export interface DistinctStates {
  /** In the order in which they showed. */
  states: State[];
  /** The states beyond `max`, the most telling first. */
  leftOut: State[];
  /** In a long session, the stretch of which only the pages were found, and not what opened on them. */
  unsearched?: Required<TimeWindow>;
}

/** The few moments that between them show all that a session showed: each page, dialog, message and form error, once. */
export function distinctStates(
  recording: Recording,
  window: TimeWindow = {},
  max = MAX_STATES,
): DistinctStates {
  const { startedAt, lastAt } = recording.info;
  const from = Math.max(window.from ?? 0, startedAt);
  const to = Math.min(window.to ?? lastAt, lastAt);
  if (from > to) return { states: [], leftOut: [] };
  const { novelties, searchedFrom } = readNovelties(recording, from, to);

  const firstAfter = (ts: number, limit: number): number => {
    const query = { from: ts + 1, to: limit, limit: 1 };
    return Math.min(
      limit + 1,
      recording.rows('action', { ...query, tags: ACTS })[0]?.ts ?? Infinity,
      recording.rows('load', { ...query, tags: ['top'] })[0]?.ts ?? Infinity,
    );
  };
  const pages = pageStays(recording, from, to).map((stay) => ({
    ...stay,
    // A page is complete by the time that somebody acts on it.
    to: firstAfter(stay.from, stay.to) - 1,
  }));
  const changes = novelties
    .filter(
      ({ kind, from: at }) => kind !== 'change' || !pages.some((page) => page.from <= at && at <= page.to),
    )
    .map((novelty) => ({ ...novelty, to: firstAfter(novelty.from, Math.min(novelty.to, to)) - 1 }));

  const all = fewestMoments([...pages, ...changes, { kind: 'last', from: to, to }]).flatMap(({ ts, why }) => {
    const load = recording.loadAt(ts);
    const url = recording.urlAt(ts);
    return load && url && recording.chunksAt(load.load, ts).length > 0 ? [{ ts, url, why }] : [];
  });
  const ranked = byTurns(all);
  return {
    states: ranked.slice(0, max).sort((a, b) => a.ts - b.ts),
    leftOut: ranked.slice(max),
    ...(searchedFrom > from && { unsearched: { from, to: searchedFrom } }),
  };
}

/** The first stay on each URL that was more than a redirect. */
function pageStays(recording: Recording, from: number, to: number): Novelty[] {
  const tops = recording.rows('load', { from, to, tags: ['top'] });
  const topLoads = new Set([recording.loadAt(from), ...tops].map((load) => load?.load));
  const arrivals = [
    { ts: from, url: recording.urlAt(from) },
    ...tops,
    ...recording.rows('route', { from, to }).filter(({ load }) => topLoads.has(load)),
  ].sort((a, b) => a.ts - b.ts);
  const stays = new Map<string, Novelty>();
  arrivals.forEach(({ ts, url }, at) => {
    const left = (arrivals[at + 1]?.ts ?? to + 1) - 1;
    const acted = (): boolean => recording.count('action', { from: ts, to: left }) > 0;
    const loaded = (): boolean => arrivals[at + 1] === undefined || tops.some((load) => load.ts === left + 1);
    if (url && left >= ts && !stays.has(url) && (left - ts >= SETTLE_MS || loaded() || acted()))
      stays.set(url, { kind: 'page', from: ts, to: left });
  });
  return [...stays.values()];
}

/** The fewest moments such that each stretch holds one, each as late as it can be. */
function fewestMoments(stretches: Novelty[]): { ts: number; why: StateKind }[] {
  const moments: { ts: number; why: StateKind }[] = [];
  for (const { kind, from, to } of stretches.sort((a, b) => a.to - b.to)) {
    const last = moments.at(-1);
    if (!last || from > last.ts) moments.push({ ts: to, why: kind });
    else if (rank(kind) < rank(last.why)) last.why = kind;
  }
  return moments;
}

/** Kinds take turns, so that many dialogs do not crowd out every page. Ordinary changes get what room is left. */
function byTurns(states: State[]): State[] {
  const turns = new Map<StateKind, number>();
  return states
    .toReversed()
    .map((state) => {
      const turn = turns.get(state.why) ?? (state.why === 'change' ? states.length : 0);
      turns.set(state.why, turn + 1);
      return { state, turn };
    })
    .sort((a, b) => a.turn - b.turn || rank(a.state.why) - rank(b.state.why))
    .map(({ state }) => state);
}

function rank(kind: StateKind): number {
  return STATE_KINDS.indexOf(kind);
}
