import type { PageView } from '@peek/headless/page-view';
import type { Screenshot } from '@peek/headless/pictures/screenshot';
import { PeekError } from '@peek/protocol/errors';
import { z } from 'zod';

/** How a tool says which part of a page to picture. */
export const pictureArgs = {
  selector: z.string().optional(),
  fullPage: z.boolean().optional(),
  viewport: z.string().optional(),
};

export async function pictureOf(
  view: PageView,
  { selector, fullPage }: { selector?: string; fullPage?: boolean },
  steady = false,
): Promise<Screenshot> {
  if (selector !== undefined && fullPage)
    throw new PeekError(
      'invalid_argument',
      'selector and fullPage exclude each other.',
      'Leave one of them out.',
    );
  const [{ locate }, { screenshot }] = await Promise.all([
    import('@peek/headless/locate'),
    import('@peek/headless/pictures/screenshot'),
  ]);
  const located = selector === undefined ? undefined : await locate(view, selector);
  return screenshot(view, { element: located?.element, fullPage, steady });
}
