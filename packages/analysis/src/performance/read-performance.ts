import type { Row } from '@peek/protocol/rows';
import { clip } from '@peek/protocol/text';
import type { Recording } from '@peek/store/recording';
import { nameElement } from '../name-element';
import type { Sources } from '../source/sources';
import { blamedHandler } from './blamed-handler';
import { blamedScript } from './blamed-script';

/** Core Web Vitals: good up to the first figure, poor beyond the second. */
const THRESHOLDS = {
  lcp: [2_500, 4_000],
  inp: [200, 500],
  cls: [0.1, 0.25],
  fcp: [1_800, 3_000],
  ttfb: [800, 1_800],
} as const;

type Vital = keyof typeof THRESHOLDS;

export type Interaction = ReturnType<typeof describeInteraction>;

/** The latest figures of each page load, oldest load first. One that the browser never reported is absent. */
export function vitalsOf(recording: Recording, to?: number) {
  const byLoad = new Map<number, Row<'vitals'>['values']>();
  for (const { load, values } of recording.rows('vitals', { to }))
    byLoad.set(load, { ...byLoad.get(load), ...values });
  return recording.rows('load', { to, tags: ['top'] }).map(({ ts, url, how, load }) => {
    const values = Object.entries(byLoad.get(load) ?? {});
    const figures: Row<'vitals'>['values'] = Object.fromEntries(
      values.map(([name, value]) => [name, Number(value.toFixed(name === 'cls' ? 4 : 0))]),
    );
    const ratings = Object.fromEntries(
      values.flatMap(([name, value]) => (name in THRESHOLDS ? [[name, rate(name as Vital, value)]] : [])),
    );
    return { ts, url: clip(url, 200), how, ...figures, ratings };
  });
}

export function slowestFirst(recording: Recording, to?: number): Row<'interaction'>[] {
  return recording.rows('interaction', { to }).sort((a, b) => b.durationMs - a.durationMs);
}

/** By nearest rank, so each figure is a duration that was measured. */
export function percentilesOf(slowest: Row<'interaction'>[]) {
  if (slowest.length === 0) return undefined;
  const at = (percent: number) =>
    Math.round(slowest[slowest.length - Math.ceil((percent * slowest.length) / 100)]?.durationMs ?? 0);
  return {
    count: slowest.length,
    p50: at(50),
    p75: at(75),
    p90: at(90),
    p95: at(95),
    p98: at(98),
    max: at(100),
  };
}

export function describeInteraction(sources: Sources, row: Row<'interaction'>) {
  return {
    id: row.id,
    ts: row.ts,
    type: row.type,
    target: row.target && nameElement(row.load, row.target),
    durationMs: Math.round(row.durationMs),
    rating: rate('inp', row.durationMs),
    inputDelayMs: Math.round(row.inputDelayMs),
    processingMs: Math.round(row.processingMs),
    presentationMs: Math.round(row.presentationMs),
    script: blamedScript(sources, row),
    handler: blamedHandler(sources, row),
  };
}

function rate(vital: Vital, value: number): 'good' | 'needs-improvement' | 'poor' {
  const [good, poor] = THRESHOLDS[vital];
  return value <= good ? 'good' : value <= poor ? 'needs-improvement' : 'poor';
}
