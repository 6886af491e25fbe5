import { type Matches, matchAll } from '../locate';
import type { PageView } from '../page-view';
import { readingApi, unpackReading } from './reading-api';

/** One fact about each element that a selector matches, in any frame. */

export async function countOf(view: PageView, selector: string): Promise<number> {
  return (await matchAll(view, selector)).reduce((sum, { count }) => sum + count, 0);
}

export async function visibilitiesOf(view: PageView, selector: string): Promise<boolean[]> {
  const found = (await matchAll(view, selector)).map(async ({ frame, elements }) =>
    (await readingApi(frame)).evaluate((page, all) => all.map(page.isVisible), elements),
  );
  return (await Promise.all(found)).flat();
}

export async function attributesOf(
  view: PageView,
  selector: string,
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
export async function textsOf(view: PageView, selector: string): Promise<string[]> {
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
