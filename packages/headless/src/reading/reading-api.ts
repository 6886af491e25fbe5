import type { ElementHandle, Frame, JSHandle } from 'playwright-core';
import { locate } from '../locate';
import { pageBundle } from '../page-bundle';
import type { PageView } from '../page-view';

type ReadingApi = JSHandle<typeof import('@peek/injected/bundles/reading')>;

export interface Scope {
  frame: Frame;
  element: ElementHandle<Element>;
}

export function readingApi(frame: Frame): Promise<ReadingApi> {
  return pageBundle(frame, 'reading');
}

/** The one element that a selector names or, with none, the whole page. */
export function scopeOf(view: PageView, selector: string | undefined): Promise<Scope> {
  return selector === undefined ? wholeFrame(view.root) : locate(view, selector);
}

export async function wholeFrame(frame: Frame): Promise<Scope> {
  return { frame, element: await (await readingApi(frame)).evaluateHandle((page) => page.wholePage()) };
}

/** Splits a page's reading into its data and the frames of other origins that it met and could not enter. */
export async function unpackReading<T>(
  reading: JSHandle<{ data: T; frames: Element[] }>,
): Promise<{ data: T; frames: (Frame | undefined)[] }> {
  // JSON crosses many times faster than Playwright's own encoding.
  const [json, count] = await reading.evaluate(
    ({ data, frames }) => [JSON.stringify(data), frames.length] as const,
  );
  const frames = await Promise.all(
    Array.from({ length: count }, async (_, index) => {
      const element = await reading.evaluateHandle(({ frames: all }, at) => all[at] as Element, index);
      const frame = await element.contentFrame();
      // A frame that has not begun to load never answers.
      return frame?.url() ? frame : undefined;
    }),
  );
  await reading.dispose();
  return { data: JSON.parse(json), frames };
}
