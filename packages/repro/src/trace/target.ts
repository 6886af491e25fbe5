import type { Locator, Page } from 'playwright-core';
import { liveLocator } from '../locators/locator';
import type { Plan } from '../plan/plan';
import type { Report } from '../run/report';

export interface TraceTarget {
  locator?: Locator;
  /** What the element shows is the symptom. Otherwise it is only where the person clicked. */
  showsIt: boolean;
  noEffect: boolean;
  /** What the code that should have rendered it may say. */
  words?: string[];
}

/** The element that a trace is about: that of the first expectation which failed. `selector` is CSS, and comes first. */
export function targetOf(
  page: Page,
  { expectations }: Plan,
  { results }: Report,
  selector?: string,
): TraceTarget {
  const failed = expectations.filter((_each, at) => results[at]?.passed === false);
  const all = [...failed, ...expectations];
  const noEffect = failed.some(
    (each) => each.kind === 'effect' || (each.kind === 'condition' && each.condition.kind === 'request_sent'),
  );
  if (selector) return { locator: page.locator(selector), showsIt: true, noEffect };
  for (const each of all) {
    if (each.kind === 'change' && each.target)
      return { locator: liveLocator(page, each.target), showsIt: true, noEffect };
    if (each.kind !== 'condition') continue;
    const { selector: css, expected } = each.condition;
    const locator = each.target ? liveLocator(page, each.target) : css ? page.locator(css) : undefined;
    const words = [
      ...(css?.match(/[\w-]{4,}(?=["'\]]*$)/) ?? []),
      ...(expected && expected.length > 3 ? [expected] : []),
    ];
    if (locator) return { locator, showsIt: true, noEffect, words };
  }
  const [clicked] = all.flatMap((each) =>
    each.kind === 'effect' || each.kind === 'speed' ? each.target : [],
  );
  return { locator: clicked && liveLocator(page, clicked), showsIt: false, noEffect };
}
