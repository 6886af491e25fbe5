import type { IdFacts } from '@peek/protocol/capture';
import { groupBy } from '@peek/protocol/group-by';
import type { Survey } from './survey';

const REFERENCES = [
  'aria-activedescendant',
  'aria-controls',
  'aria-describedby',
  'aria-details',
  'aria-errormessage',
  'aria-flowto',
  'aria-labelledby',
  'aria-owns',
];

export function gatherIds(survey: Survey): IdFacts {
  return {
    duplicates: survey.roots.flatMap((root) => duplicatesIn(root, survey)),
    references: danglingReferences(survey),
  };
}

/** An icon that is inlined twice repeats the ids of its gradients and paths, to no harm. */
function duplicatesIn(root: Document | ShadowRoot, survey: Survey): IdFacts['duplicates'] {
  const byId = groupBy(
    root.querySelectorAll('[id]:not([id=""], svg *)'),
    (element) => element.getAttribute('id') ?? '',
  );
  return [...byId].flatMap(([id, elements]) => {
    const element =
      elements.length > 1 && [...elements.slice(1), ...elements].find((each) => survey.inScope(each));
    return element ? [{ id, element: survey.capture(element), count: elements.length }] : [];
  });
}

function danglingReferences(survey: Survey): IdFacts['references'] {
  return REFERENCES.flatMap((attribute) =>
    survey.shown(`[${attribute}]`).flatMap((element) => {
      const root = element.getRootNode() as Document | ShadowRoot;
      const ids = element.getAttribute(attribute)?.match(/\S+/g) ?? [];
      const missing = ids.filter((id) => !root.getElementById(id));
      if (missing.length === 0) return [];
      return {
        element: survey.capture(element),
        attribute,
        missing,
        partly: missing.length < ids.length,
        role:
          element.getAttribute('role')?.trim().toLowerCase() ??
          (element.matches('select, input[list]') ? 'combobox' : ''),
        expanded: element.getAttribute('aria-expanded') === 'true',
      };
    }),
  );
}
