import { selectChecks } from '@peek/checks/select-checks';
import { formatViewport, parseViewport } from '@peek/protocol/viewport';
import type { Call } from './call';
import { type CheckResult, checksReply, mergeResults } from './check-result';
import { type CheckOptions, checkView } from './check-view';
import { type PageArgs, withPage } from './page';

export interface CheckArgs extends PageArgs, Pick<CheckOptions, 'checks' | 'selector' | 'contrastLevel'> {
  viewports?: string[];
}

/** Checks a page at each viewport that is asked for. */
export async function checkPages(args: CheckArgs, call: Call) {
  const { checks, selector, contrastLevel, viewport, viewports = [], ...page } = args;
  // Bad names fail before a browser starts.
  await selectChecks(checks);
  const sizes = [...(viewport ? [viewport] : []), ...viewports].map((name) =>
    formatViewport(parseViewport(name)),
  );
  const options = { checks, selector, contrastLevel, siteFiles: new Map() };
  const results: CheckResult[] = [];
  for (const size of sizes.length > 0 ? sizes : [undefined])
    results.push(await withPage({ ...page, viewport: size }, call, (view) => checkView(view, options, call)));
  return checksReply(mergeResults(results));
}
