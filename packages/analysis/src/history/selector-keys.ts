import { termKey } from '@peek/store/node-index';
import { isTraversal, parse, type Selector } from 'css-what';

/**
 * Index keys of which a chunk must have one if an element starts to match in it. Nothing where the
 * index cannot tell, as when a match depends on siblings or on what an element lacks.
 */
export function selectorKeys(selector: string): number[] | undefined {
  const terms: string[] = [];
  for (const tokens of parse(selector)) {
    if (tokens.some(({ type }) => !['tag', 'attribute', 'universal', 'descendant', 'child'].includes(type)))
      return undefined;
    if (tokens.some((token) => token.type === 'attribute' && token.action === 'not')) return undefined;
    const subject = tokens.slice(tokens.findLastIndex(isTraversal) + 1);
    const attributes = (part: Selector[]) => part.flatMap((token) => termOf(token) ?? []);
    // An added element brings all its terms, so a rare one will do; a changed one brings only what changed.
    const tag = subject.find((token) => token.type === 'tag')?.name.toLowerCase();
    if (attributes(subject).length === 0) {
      if (!tag) return undefined;
      terms.push(tag);
    }
    terms.push(...attributes(tokens));
  }
  return terms.map(termKey);
}

function termOf(token: Selector): string | undefined {
  if (token.type !== 'attribute') return undefined;
  const name = token.name.toLowerCase();
  if (token.ignoreCase !== true) {
    if (name === 'id' && token.action === 'equals') return `#${token.value}`;
    if (name === 'class' && token.action === 'element') return `.${token.value}`;
    if (name === 'data-testid' && token.action === 'equals') return `=${token.value}`;
  }
  return `[${name}`;
}
