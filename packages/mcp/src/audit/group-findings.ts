import { rankFindings } from '@peek/checks/rank-findings';
import { groupBy } from '@peek/protocol/group-by';
import type { ReportFinding, ReportPage } from '@peek/protocol/report';

/** One fault, told as on the first page that has it, or the first that has a picture of it. */
export interface FindingGroup extends ReportFinding {
  /** The URLs of the pages that have it, that one first. */
  pages: string[];
}

/** Worst first, and the more widespread first among equals. */
export function groupFindings(pages: ReportPage[]): FindingGroup[] {
  const placed = pages.flatMap(({ url, findings }) => {
    // Two faults of one page stay apart, however alike they are.
    const alike = groupBy(
      findings,
      ({ fingerprint, severity, accepted }) => `${fingerprint} ${severity} ${accepted}`,
    );
    return [...alike].flatMap(([key, each]) =>
      each.map((finding, at) => ({ key: `${key} ${at}`, url, finding })),
    );
  });
  const groups = [...groupBy(placed, ({ key }) => key).values()].flatMap((members) => {
    const shown = members.find(({ finding }) => finding.crop) ?? members[0];
    return shown ? { ...shown.finding, pages: [...new Set([shown, ...members].map(({ url }) => url))] } : [];
  });
  return rankFindings(groups.sort((a, b) => b.pages.length - a.pages.length));
}
