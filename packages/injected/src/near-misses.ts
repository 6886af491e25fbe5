import type { PageQuery } from '@peek/protocol/action';
import { isShown, queryDeep } from './composed-tree';
import { namesOf, roleOf } from './locate';

const CONTROLS = 'a[href], button, input, select, textarea, summary, [role], [tabindex], [id], [data-testid]';
const MAX_CONSIDERED = 1_000;

/** What may have been meant by a query that matched nothing: the controls on show, the most alike first. */
export function nearMisses({ ref, selector, role, name, text }: PageQuery): Element[] {
  if (ref) return [];
  const wanted = trigrams([selector, name, text].join(' '));
  return queryDeep(document, CONTROLS)
    .slice(0, MAX_CONSIDERED)
    .filter(isShown)
    .map((element) => {
      const own = trigrams([element.id, element.getAttribute('data-testid'), ...namesOf(element)].join(' '));
      const shared = [...wanted].filter((gram) => own.has(gram)).length / (wanted.size || 1);
      const kind = roleOf(element);
      return { element, score: shared + (role && kind === role ? 0.5 : 0) + (kind ? 0.01 : 0) };
    })
    .sort((a, b) => b.score - a.score)
    .slice(0, 5)
    .map(({ element }) => element);
}

function trigrams(text: string): Set<string> {
  const words = text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  return new Set(words.flatMap((word) => [...word].map((_letter, at) => ` ${word} `.slice(at, at + 3))));
}
