import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import type { PageView } from '@peek/headless/page-view';
import { judgeCondition } from '@peek/headless/reading/conditions';
import { findNodes } from '../locators/find-nodes';
import { liveLocator } from '../locators/locator';
import { poll } from '../run/until';
import { timeInteractions } from '../runtime/time-interactions';
import { watchEffects } from '../runtime/watch-effects';
import type { ConditionExpectation, Expectation, Judged, Result } from './expectation';
import { lookOf, pageLook } from './look';

/**
 * Starts to judge a run as the lines of `expectationCode` do: before the expectation's step, or after the last.
 * What it gives is called once the run has settled.
 */
export async function judgeExpectation(
  expectation: Expectation,
  run: Judged,
): Promise<() => Promise<Result>> {
  const { page, watch } = run;
  switch (expectation.kind) {
    case 'absence':
      watch.watchFor(expectation.pattern);
      return async () => ({ passed: watch.recurrences.length === 0, actual: watch.recurrences[0] ?? null });
    case 'effect': {
      const effects = await watchEffects(
        liveLocator(page, expectation.target),
        expectation.idleMs,
        expectation.polled,
      );
      return async () => {
        const actual = [...new Set(await effects())];
        return { passed: actual.length > 0, actual };
      };
    }
    case 'speed': {
      const longest = await timeInteractions(liveLocator(page, expectation.target));
      return async () => {
        const actual = await longest();
        return { passed: actual < expectation.limitMs, actual };
      };
    }
    case 'change':
      return async () => {
        const { recording, ts } = await run.view();
        const dom = knownDom(new DomReader(recording), ts);
        const [node] = dom && expectation.target ? findNodes(dom, expectation.target) : [];
        const actual = (expectation.target ? node && lookOf(node) : pageLook(dom))?.value ?? null;
        return { passed: actual !== expectation.look.value, actual };
      };
    case 'condition': {
      const from = () => (expectation.since === 'start' ? run.times[0] : run.times.at(-1));
      const read = async () => judgeOn(await run.view(), expectation, from());
      return () => poll(read, ({ passed }) => passed, run.patienceMs);
    }
  }
}

export async function judgeOn(
  view: PageView,
  { condition, target }: ConditionExpectation,
  from: number | undefined,
): Promise<Result> {
  const selector = target ? liveLocator(view.root, target) : condition.selector;
  const { passed, actual } = await judgeCondition(view, { ...condition, selector }, from);
  return { passed, actual };
}
