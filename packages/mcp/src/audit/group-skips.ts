import { groupBy } from '@peek/protocol/group-by';
import type { ReportPage } from '@peek/protocol/report';

/** What could not run, once for all the pages where the reason differs only in a number. */
export function groupSkips(pages: ReportPage[]): { check: string; reason: string; pages: string[] }[] {
  const skips = pages.flatMap(({ url, skipped }) => skipped.map((skip) => ({ ...skip, url })));
  const groups = groupBy(skips, ({ check, reason }) => `${check} ${reason.replace(/[\d,]+ \w+/g, '')}`);
  return [...groups.values()].flatMap((group) =>
    group
      .slice(0, 1)
      .map(({ check, reason }) => ({ check, reason, pages: [...new Set(group.map(({ url }) => url))] })),
  );
}
