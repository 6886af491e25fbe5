import type { EntryOf } from '@peek/protocol/entries';
import { type Metric, onCLS, onFCP, onINP, onLCP, onTTFB } from 'web-vitals';
import type { Context } from '../context';
import { later } from '../natives';
import { observe } from './observe';

type Values = EntryOf<'vitals'>['values'];

const REPORT_AFTER_MS = 3_000;
const LONG_TASK_MS = 50;

/** Records the load's vitals as the person got them. */
export function recordVitals(context: Context): void {
  if (window !== window.top) return;
  let values: Values = {};
  let unreported = false;

  function report(): void {
    if (unreported) context.outbox.add({ kind: 'vitals', values });
    unreported = false;
  }

  function set(name: keyof Values, value: number): void {
    values[name] = name === 'cls' ? Number(value.toFixed(4)) : Math.round(value);
    if (!unreported) later(report, REPORT_AFTER_MS);
    unreported = true;
  }

  const add = (name: keyof Values, amount: number): void => set(name, (values[name] ?? 0) + amount);

  for (const onMetric of [onCLS, onFCP, onINP, onLCP, onTTFB])
    onMetric(({ name, value }: Metric) => set(name.toLowerCase() as keyof Values, value), {
      reportAllChanges: true,
    });
  observe(
    context,
    { type: 'paint' },
    ({ name, startTime }) => name === 'first-paint' && set('firstPaint', startTime),
  );
  observe(context, { type: 'longtask' }, ({ duration }) => {
    add('longTasks', 1);
    add('blockingTime', duration - LONG_TASK_MS);
  });
  observe<PerformanceResourceTiming>(context, { type: 'resource' }, ({ transferSize }) => {
    add('resourceCount', 1);
    add('resourceBytes', transferSize);
  });
  observe<PerformanceNavigationTiming>(context, { type: 'navigation' }, (timing) => {
    if (timing.domContentLoadedEventEnd) set('domContentLoaded', timing.domContentLoadedEventEnd);
    if (timing.loadEventEnd) set('load', timing.loadEventEnd);
  });
  context.onFlush(report);
  context.when('restore', () => {
    values = {};
  });
}
