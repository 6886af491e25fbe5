import { carriesLogin } from '@peek/analysis/carries-login';
import { DomReader, knownDom } from '@peek/analysis/dom/dom-at';
import { queryAll } from '@peek/analysis/dom/query';
import { isFromDevServer } from '@peek/analysis/explain/dev-server';
import type { Check } from '@peek/checks/check';
import type { PageView } from '@peek/headless/page-view';
import type { Skipped } from '@peek/protocol/finding';

/** A router swaps a page's head in less than this. */
const NAVIGATION_MS = 2_000;
const CRASH_SCREEN = 'html#__next_error__:not([lang])';
const OF_THE_HEAD =
  /^(page-title|document-title|meta-description|viewport-tag|canonical-url|open-graph|twitter-card|noindex|json-ld)$/;

/** What a dev server's unbundled, unminified code is no measure of. */
export function timesTheLoad({ category, id }: Pick<Check, 'category' | 'id'>): boolean {
  return category === 'performance' && id !== 'inp' && id !== 'cls';
}

/** The default checks, without those that say nothing worth acting on about this page. */
export function checksThatApply(
  all: Check[],
  { recording, ts }: PageView,
): { checks: Check[]; skipped: Skipped[] } {
  const groups: [string, (check: Check) => boolean, string][] = [];
  const dom =
    recording.last('console', { to: ts, problemsOnly: true }) && knownDom(new DomReader(recording), ts);
  if (dom && queryAll(dom, CRASH_SCREEN).length > 0)
    groups.push([
      'all',
      ({ category }) => category !== 'functionality',
      "This is the framework's own crash screen, so only its errors were checked.",
    ]);
  if (isFromDevServer(recording, ts))
    groups.push([
      'performance',
      timesTheLoad,
      "A dev server's load timings and weight are not the app's. Check a production build, or name the category.",
    ]);
  if (carriesLogin(recording, ts, ts))
    groups.push(
      [
        'seo',
        ({ category, id }) => category === 'seo' && id !== 'viewport-tag',
        'The page was loaded with a login, which search engines lack. Name the category to run it.',
      ],
      [
        'geo',
        ({ category }) => category === 'geo',
        'The page was loaded with a login, which crawlers lack. Name the category to run it.',
      ],
    );
  return {
    checks: all.filter((check) => !groups.some(([, covers]) => covers(check))),
    skipped: groups.flatMap(([check, covers, reason]) => (all.some(covers) ? { check, reason } : [])),
  };
}

/** Tells the faults of a head that was only empty while a router went from one page to the next. */
export function passingFaults({ recording, ts }: PageView): (id: string) => boolean {
  const later = Math.min(ts + NAVIGATION_MS, recording.info.lastAt);
  const reader = new DomReader(recording);
  const hasTitle = (at: number) => {
    const dom = knownDom(reader, at);
    return !dom || queryAll(dom, 'head title').length > 0;
  };
  let isPassing: boolean | undefined;
  return (id) => {
    if (!OF_THE_HEAD.test(id)) return false;
    isPassing ??=
      later > ts &&
      recording.loadAt(later)?.id === recording.loadAt(ts)?.id &&
      !hasTitle(ts) &&
      hasTitle(later);
    return isPassing;
  };
}
