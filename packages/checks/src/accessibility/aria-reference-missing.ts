import type { IdFacts } from '@peek/protocol/capture';
import type { Severity } from '@peek/protocol/finding';
import { defineCheck } from '../check';

export const ariaReferenceMissing = defineCheck({
  id: 'aria-reference-missing',
  category: 'accessibility',
  finds:
    'An ARIA attribute that names an id which its document or shadow root lacks. It is an error where the role requires the reference, and `info` for a popup that may be made when it opens.',
  fix: 'Name an id that exists in the same document or shadow root, or remove the reference.',
  source: 'WAI-ARIA 1.2, ID references; ACT in6db8',
  needs: ['ids'],
  judge: ({ ids }) =>
    ids.references.map((reference) => ({
      severity: severityOf(reference),
      message: `${reference.attribute} names an id that does not exist.`,
      element: reference.element,
      evidence: { attribute: reference.attribute, missing: reference.missing.slice(0, 5) },
    })),
});

function severityOf({ attribute, role, expanded, partly }: IdFacts['references'][number]): Severity {
  if (attribute === 'aria-errormessage') return 'info';
  if (attribute !== 'aria-controls' && attribute !== 'aria-owns') return 'warning';
  if (partly) return 'info';
  if (attribute === 'aria-controls' && (role === 'scrollbar' || (role === 'combobox' && expanded)))
    return 'error';
  return expanded ? 'warning' : 'info';
}
