import type { Locator } from 'playwright-core';

/** The result gives the longest that an interaction, or a task, has since held up the target's page, in milliseconds. */
export async function timeInteractions(target: Locator) {
  const durations = await target.evaluateHandle(() => {
    const seen = [0];
    for (const type of ['event', 'longtask'])
      new PerformanceObserver((list) =>
        seen.push(...list.getEntries().map(({ duration }) => duration)),
      ).observe({ type });
    return seen;
  });
  return () => durations.evaluate((seen) => Math.round(Math.max(...seen)));
}
