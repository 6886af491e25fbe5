import type { Dom } from '@peek/analysis/dom/dom-at';
import type { DomNode } from '@peek/analysis/dom/dom-node';
import type { Locator } from './locator';
import { PageIndex } from './page-index';

/** What a locator finds in a recorded page, through its frames. */
export function findNodes({ root }: Dom, { calls }: Locator): DomNode[] {
  let page: DomNode | undefined = root;
  let start = 0;
  for (const [at, [method]] of calls.entries()) {
    if (method !== 'contentFrame' || !page) continue;
    page = new PageIndex(page).find(calls.slice(start, at))[0]?.inner;
    start = at + 1;
  }
  return page ? new PageIndex(page).find(calls.slice(start)) : [];
}
