import type { AxeViolation } from '@peek/protocol/capture';
import type { Severity } from '@peek/protocol/finding';
import { defineCheck } from '../check';

/** It fires on every paragraph of a page without landmarks, which `landmark-one-main` already reports. */
const ADVISORY = new Set(['region']);

export const axe = defineCheck({
  id: 'axe',
  category: 'accessibility',
  finds:
    "The rules of axe-core, each reported under its own id, which `checks` also takes. Serious and critical WCAG failures are errors. `low-contrast-real` stands in for axe-core's contrast rules.",
  fix: 'See the rule.',
  source: 'axe-core',
  needs: ['axe'],
  judge({ axe: { violations, undecided } }, { skip }) {
    for (const { rule, reason } of undecided) skip(reason, rule);
    return violations.flatMap((violation) =>
      violation.nodes.map(({ element, why }) => ({
        id: violation.rule,
        severity: severityOf(violation),
        message: `${violation.help}.`,
        element,
        evidence: { why },
        like: ADVISORY.has(violation.rule) ? violation.rule : element.shape,
        weight: violation.impact === 'critical' ? 1 : 0,
        fix: `${violation.description}.`,
        source: sourceOf(violation),
      })),
    );
  },
});

function severityOf({ rule, impact, tags }: AxeViolation): Severity {
  if (ADVISORY.has(rule)) return 'info';
  return !tags.includes('best-practice') && ['critical', 'serious'].includes(impact) ? 'error' : 'warning';
}

function sourceOf({ tags }: AxeViolation): string {
  const criteria = tags.flatMap((tag) => /^wcag(\d)(\d)(\d+)$/.exec(tag)?.slice(1).join('.') ?? []);
  return criteria.length > 0 ? `WCAG 2.2 SC ${criteria.join(', ')}; axe-core` : 'axe-core best practice';
}
