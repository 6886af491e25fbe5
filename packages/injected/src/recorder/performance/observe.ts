import type { Context } from '../context';
import { quietly } from '../scope';

/** Hands over performance entries as they come, and those still queued at a flush. */
export function observe<E extends PerformanceEntry>(
  context: Context,
  options: PerformanceObserverInit & { durationThreshold?: number },
  take: (entry: E) => void,
): void {
  const takeAll = (entries: PerformanceEntryList): void => {
    for (const entry of entries) quietly(() => take(entry as E));
  };
  const observer = new PerformanceObserver((list) => takeAll(list.getEntries()));
  observer.observe({ ...options, buffered: true });
  context.onFlush(() => takeAll(observer.takeRecords()));
  context.scope.onEnd(() => observer.disconnect());
}
