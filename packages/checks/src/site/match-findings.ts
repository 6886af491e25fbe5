import { SEVERITIES } from '@peek/protocol/finding';
import { groupBy } from '@peek/protocol/group-by';
import type { KnownFinding } from '@peek/protocol/report';

/**
 * The ways to recognise a fault on its page, surest first. The later ones follow an element whose class was
 * renamed or that was moved. A position in the page plays no part.
 */
const LIKENESSES: ((finding: KnownFinding) => string | undefined)[] = [
  ({ fingerprint }) => fingerprint,
  ({ selector, text }) => selector && text,
  ({ selector }) => selector?.replace(/^.* > |:nth-[\w-]+\(\d+\)/g, ''),
];

/**
 * Sets today's findings against known ones. A known finding accounts for as many elements as it had, at its
 * severity or a milder one, so that one more element with an old fault is new.
 */
export function matchFindings<Now extends KnownFinding>(
  now: readonly Now[],
  known: readonly KnownFinding[],
): { added: Now[]; gone: KnownFinding[] } {
  // The worst are served first, since only the worst can account for them.
  const wanted = worstFirst(now).map((finding) => ({ finding, left: elementsOf(finding) }));
  const offered = worstFirst(known).map((finding) => ({ finding, left: elementsOf(finding), seen: false }));
  for (const likeness of LIKENESSES) {
    const keyOf = ({ finding }: { finding: KnownFinding }): string | undefined =>
      likeness(finding) && JSON.stringify([finding.page, finding.check, likeness(finding)]);
    const offers = groupBy(offered, keyOf);
    for (const want of wanted.filter(keyOf))
      for (const offer of offers.get(keyOf(want)) ?? []) {
        if (want.left === 0 || offer.left === 0) continue;
        offer.seen = true;
        if (SEVERITIES.indexOf(want.finding.severity) < SEVERITIES.indexOf(offer.finding.severity)) continue;
        const share = Math.min(want.left, offer.left);
        want.left -= share;
        offer.left -= share;
      }
  }
  return {
    added: wanted.filter(({ left }) => left > 0).map(({ finding }) => finding),
    gone: offered.filter(({ seen }) => !seen).map(({ finding }) => finding),
  };
}

/** How often an error is logged or a request fails varies from load to load, so those count once. */
function elementsOf({ selector, count = 1 }: KnownFinding): number {
  return selector ? count : 1;
}

function worstFirst<T extends KnownFinding>(findings: readonly T[]): T[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}
