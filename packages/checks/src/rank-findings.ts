import { CATEGORIES, type Finding, SEVERITIES } from '@peek/protocol/finding';

/**
 * Worst first. Within a severity the checks take turns, so that one check with many findings does not
 * push the others out of a short reply. The findings of one check keep their order.
 */
export function rankFindings<T extends Pick<Finding, 'check' | 'category' | 'severity'>>(findings: T[]): T[] {
  const seen = new Map<string, number>();
  return findings
    .map((finding) => {
      const key = `${finding.severity} ${finding.check}`;
      const turn = seen.get(key) ?? 0;
      seen.set(key, turn + 1);
      return {
        finding,
        turn,
        severity: SEVERITIES.indexOf(finding.severity),
        category: CATEGORIES.indexOf(finding.category),
      };
    })
    .sort((a, b) => a.severity - b.severity || a.turn - b.turn || a.category - b.category)
    .map(({ finding }) => finding);
}
