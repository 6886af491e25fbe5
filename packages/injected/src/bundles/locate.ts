import type { PageQuery } from '@peek/protocol/action';
import { type Found, findElements, preferShown } from '../locate';

/** Finds elements in any page, live or replayed. */

export { identify } from '../identify';
export { nearMisses } from '../near-misses';

export function search(query: PageQuery, needsOne: boolean): Found & { invalid?: true } {
  try {
    document.createDocumentFragment().querySelector(query.selector ?? '*');
  } catch {
    return { elements: [], quality: 0, invalid: true };
  }
  const found = findElements(query);
  return needsOne ? preferShown(found) : found;
}
