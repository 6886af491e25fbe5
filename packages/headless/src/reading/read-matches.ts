import type { Locator } from 'playwright-core';
import { type Matches, matchAll as matchSelector } from '../locate';
import type { PageView } from '../page-view';
import { readingApi, unpackReading } from './reading-api';

/** One fact about each element that a selector matches, in any frame. */

/** CSS or a ref, or one of Playwright's locators. */
export type Selector = string | Locator;

async function matchAll(view: PageView, selector: Selector): Promise<Matches[]> {
  if (typeof selector === 'string') return matchSelector(view, selector);
  const handles = await selector.elementHandles();
  const frame = await handles[0]?.ownerFrame();
  if (!frame) return [];
  const elements = await frame.evaluateHandle((all) => all as Element[], handles);
  return [{ frame, elements, count: handles.length }];
}

export async function countOf(view: PageView, selector: Selector): Promise<number> {
  return (await matchAll(view, selector)).reduce((sum, { count }) => sum + count, 0);
}

export async function statesOf(
  view: PageView,
  selector: Selector,
  state: 'isVisible' | 'isChecked' | 'isEnabled',
): Promise<boolean[]> {
  const found = (await matchAll(view, selector)).map(async ({ frame, elements }) =>
    (await readingApi(frame)).evaluate((page, [all, name]) => all.map(page[name]), [
      elements,
      state,
    ] as const),
  );
  return (await Promise.all(found)).flat();
}

export async function attributesOf(
  view: PageView,
  selector: Selector,
  name: string,
): Promise<(string | null)[]> {
  const found = (await matchAll(view, selector)).map(async ({ frame, elements }) =>
    (await readingApi(frame)).evaluate(
      (page, [all, attribute]) => all.map((element) => page.attributeOf(element, attribute)),
      [elements, name] as const,
    ),
  );
  return (await Promise.all(found)).flat();
}

/** The text of each match that shows. With no selector, that of the page, its frames included. */
export async function textsOf(view: PageView, selector: Selector): Promise<string[]> {
  const read = async ({ frame, elements }: Pick<Matches, 'frame'> & Partial<Matches>): Promise<string[]> => {
    const api = await readingApi(frame);
    const { data, frames } = await unpackReading(
      await api.evaluateHandle((page, all) => page.readTexts(all ?? [page.wholePage()]), elements),
    );
    const inner = await Promise.all(
      frames.map((child) => (child && !selector ? read({ frame: child }) : [])),
    );
    return selector ? data : [[...data, ...inner.flat()].join(' ')];
  };
  const matches = selector ? await matchAll(view, selector) : [{ frame: view.root }];
  return (await Promise.all(matches.map(read))).flat();
}
