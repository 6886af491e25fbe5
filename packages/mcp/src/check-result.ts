import { rankFindings } from '@peek/checks/rank-findings';
import { type Counts, type Finding, SEVERITIES, type Skipped } from '@peek/protocol/finding';
import { plural } from '@peek/protocol/text';
import type { Image } from './tool';

export const MAX_CROPS = 5;

export interface CheckResult {
  /** Worst first. */
  findings: Finding[];
  counts: Counts;
  skipped: Skipped[];
  stabilized: boolean;
  /** PNGs of the worst findings. */
  crops: Map<Finding, Buffer>;
  /** Equal for the same fault at another moment or viewport. */
  identities: Map<Finding, string>;
}

export function countFindings(findings: Finding[]): Counts {
  const count = (severity: string): number =>
    findings.filter((finding) => finding.severity === severity).length;
  return { error: count('error'), warning: count('warning'), info: count('info') };
}

/** The results of several moments or viewports as one. A fault that repeats keeps the `ts` and the box of its first showing. */
export function mergeResults(results: CheckResult[]): CheckResult {
  const merged = new Map<string, Finding>();
  const crops = new Map<Finding, Buffer>();
  const identities = new Map<Finding, string>();
  for (const result of results)
    for (const [finding, identity] of result.identities) {
      const first = merged.get(identity) ?? { ...finding };
      const viewports = new Set([...(first.viewports ?? [first.viewport]), finding.viewport]);
      if (viewports.size > 1) first.viewports = [...viewports];
      if ((finding.count ?? 0) > (first.count ?? 0)) first.count = finding.count;
      const crop = merged.has(identity) ? undefined : result.crops.get(finding);
      if (crop) crops.set(first, crop);
      merged.set(identity, first);
      identities.set(first, identity);
    }
  const findings = rankFindings([...merged.values()]);
  const skipped = new Map(
    results.flatMap((result) => result.skipped).map((skip) => [`${skip.check} ${skip.reason}`, skip]),
  );
  return {
    findings,
    counts: countFindings(findings),
    skipped: [...skipped.values()],
    stabilized: results.every(({ stabilized }) => stabilized),
    crops,
    identities,
  };
}

/** A result as a reply's fields. A finding's `image` is the number of its crop among the reply's pictures. */
export function checksReply({ findings, counts, skipped, stabilized, crops }: CheckResult) {
  const pictured = findings.filter((finding) => crops.has(finding)).slice(0, MAX_CROPS);
  return {
    summary: summaryOf(findings, counts, skipped, stabilized),
    counts,
    stabilized,
    findings: findings.map((finding): Finding & { image?: number } =>
      pictured.includes(finding) ? { ...finding, image: pictured.indexOf(finding) + 1 } : finding,
    ),
    skipped,
    images: pictured.map((finding): Image => ({ mimeType: 'image/png', data: crops.get(finding) as Buffer })),
  };
}

/** It names every check with an error or a warning, since a short reply may not reach them all. */
function summaryOf(findings: Finding[], counts: Counts, skipped: Skipped[], stabilized: boolean): string {
  const parts = SEVERITIES.filter((severity) => counts[severity] > 0).map((severity) => {
    if (severity === 'info') return plural(counts.info, 'note');
    const checks = new Set(
      findings.filter((finding) => finding.severity === severity).map(({ check }) => check),
    );
    return `${plural(counts[severity], severity)} (${[...checks].join(', ')})`;
  });
  return [
    parts.length > 0 ? `${parts.join(', ')}.` : 'No findings.',
    skipped.length > 0 &&
      `${plural(new Set(skipped.map(({ check }) => check)).size, 'check')} could not run in full; see skipped.`,
    !stabilized && 'The page was still loading.',
  ]
    .filter(Boolean)
    .join(' ');
}
