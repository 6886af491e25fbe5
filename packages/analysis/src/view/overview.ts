import type { LoadView, Mark, Overview, Stretch } from '@peek/protocol/viewer-calls';
import type { Recording } from '@peek/store/recording';
import type { Subject } from '../subject/find-subject';
import { lineOf } from './line-of';

/** Rows closer than this part of the session share a mark on the timeline. */
const SPOTS = 300;
const MAX_PROBLEMS = 100;
const STATIC_TYPES = ['stylesheet', 'image', 'font'];

export function overview(recording: Recording): Overview {
  const { info } = recording;
  const loads = recording.rows('load');
  const topLoads = loads.filter(({ top }) => top);
  const tops = new Set(topLoads.map(({ load }) => load));
  const routes = recording.rows('route').filter(({ load }) => tops.has(load));
  const groups = recording.problemGroups();
  const stretches = stretchesByLoad(recording);
  return {
    info,
    loads: loads.map(
      ({ load, ts, top, viewport, colorScheme }): LoadView => ({
        load,
        ts,
        top,
        viewport,
        colorScheme,
        stretches: stretches.get(load) ?? [],
      }),
    ),
    frames: recording.rows('frame').map(({ ts, load, node, child }) => ({ ts, load, node, child })),
    addresses: [...topLoads, ...routes].map(({ ts, url }) => ({ ts, url })).sort((a, b) => a.ts - b.ts),
    assets: recording
      .assets()
      .filter(({ type, hash }) => hash && STATIC_TYPES.includes(type))
      .map(({ url, ts }) => ({ url, ts })),
    marks: marksOf(recording),
    problems: groups
      .slice(0, MAX_PROBLEMS)
      .map(({ id, count }) => ({ ...lineOf(recording.row(id) as Subject), count })),
    problemCount: groups.length,
    counts: {
      action: recording.count('action'),
      console: recording.count('console'),
      request: recording.count('request'),
    },
    gaps: recording.gaps(),
  };
}

function stretchesByLoad(recording: Recording): Map<number, Stretch[]> {
  const byLoad = new Map<number, Stretch[]>();
  for (const { load, snapshot, from } of recording.chunks()) {
    if (!snapshot) continue;
    const stretches = byLoad.get(load) ?? [];
    const previous = stretches.at(-1);
    if (previous) previous.to = from - 1;
    stretches.push({ from, to: recording.info.lastAt });
    byLoad.set(load, stretches);
  }
  for (const [load, stretches] of byLoad)
    byLoad.set(
      load,
      stretches.filter(({ from, to }) => from <= to),
    );
  return byLoad;
}

function marksOf(recording: Recording): Mark[] {
  const { startedAt, lastAt } = recording.info;
  const everyMs = Math.max(1, Math.ceil((lastAt - startedAt) / SPOTS));
  return [...recording.spread('action', everyMs), ...recording.spread<Subject['kind']>(undefined, everyMs)]
    .map(({ first, count, to }) => {
      const line = lineOf(first);
      return { ...line, text: line.text.slice(0, 120), count, to };
    })
    .sort((a, b) => a.ts - b.ts);
}
