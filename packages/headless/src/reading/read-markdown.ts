import { pageBundle } from '../page-bundle';
import type { PageView } from '../page-view';
import { scopeOf } from './reading-api';

export async function readMarkdown(
  view: PageView,
  selector: string | undefined,
): Promise<{ markdown: string; isArticle: boolean }> {
  const { frame, element } = await scopeOf(view, selector);
  const api = await pageBundle<typeof import('@peek/injected/bundles/markdown')>(frame, 'markdown');
  return api.evaluate((page, [root, whole]) => page.readMarkdown(root, whole), [
    element,
    selector === undefined,
  ] as const);
}
