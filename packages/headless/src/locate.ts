import {
  ambiguousTarget,
  invalidSelector,
  namePageElement,
  noMatch,
  pageQueryOf,
} from '@peek/analysis/effects/target-query';
import type { ElementName } from '@peek/analysis/name-element';
import type { PageQuery, TargetQuery } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import type { ElementHandle, Frame, JSHandle } from 'playwright-core';
import { pageBundle } from './page-bundle';
import type { PageView } from './page-view';

type LocateApi = typeof import('@peek/injected/bundles/locate');
type Searchable = Pick<PageView, 'root' | 'recording'>;

const MAX_CANDIDATES = 10;

export interface Matches {
  frame: Frame;
  elements: JSHandle<Element[]>;
  count: number;
}

export interface Located {
  frame: Frame;
  element: ElementHandle<Element>;
  name: ElementName;
}

/** The top document's frame, then those below it. */
export function framesOf({ root }: Pick<PageView, 'root'>): Frame[] {
  // A frame that has not begun to load, such as a lazy one, never answers.
  const loaded = root.childFrames().filter((frame) => !frame.isDetached() && frame.url() !== '');
  return [root, ...loaded.flatMap((frame) => framesOf({ root: frame }))];
}

/** Every element that a selector, a ref, a role with a name, or a text names, by frame. */
export async function matchAll(view: Searchable, target: string | TargetQuery): Promise<Matches[]> {
  return search(view, pageQueryOf(queryOf(target), view.recording), false);
}

/** The one element that is meant. None, or several that show, is a failure with candidates. */
export async function locate(view: Searchable, wanted: string | TargetQuery): Promise<Located> {
  const target = queryOf(wanted);
  const query = pageQueryOf(target, view.recording);
  const matches = await search(view, query, true);
  const count = matches.reduce((sum, match) => sum + match.count, 0);
  const [first] = matches;
  if (!first) {
    const api = await pageBundle<LocateApi>(view.root, 'locate');
    const elements = await api.evaluateHandle((page, wanted) => page.nearMisses(wanted), query);
    throw noMatch(target, await namesOf(view, [{ frame: view.root, elements }]));
  }
  if (count > 1) throw ambiguousTarget(target, count, await namesOf(view, matches));
  const [element, [name]] = await Promise.all([
    first.elements.evaluateHandle((elements) => elements[0] as Element),
    namesOf(view, matches),
  ]);
  return { frame: first.frame, element, name: name as ElementName };
}

/** Whether a match is visible; undefined while the page is between two documents. */
export async function isShowing(view: Searchable, target: TargetQuery): Promise<boolean | undefined> {
  const query = pageQueryOf(target, view.recording);
  try {
    return (await search(view, query, true)).some(({ shown }) => shown);
  } catch (error) {
    if (error instanceof PeekError) throw error;
    return undefined;
  }
}

function queryOf(target: string | TargetQuery): TargetQuery {
  return typeof target === 'string' ? { selector: target } : target;
}

async function search(view: Searchable, query: PageQuery, preferShown: boolean) {
  const inFrame = async (frame: Frame) => {
    const api = await pageBundle<LocateApi>(frame, 'locate');
    const found = await api.evaluateHandle((page, asked) => page.search(...asked), [
      query,
      preferShown,
    ] as const);
    const [elements, { count, quality, shown, invalid }] = await Promise.all([
      found.evaluateHandle((result) => result.elements),
      found.evaluate((result) => ({
        count: result.elements.length,
        quality: result.quality,
        shown: result.shown,
        invalid: result.invalid,
      })),
    ]);
    if (invalid) throw invalidSelector(query.selector);
    return [{ frame, elements, count, quality, shown }];
  };
  // A frame can go away while it is searched.
  const frames = framesOf(view).map((frame) =>
    frame === view.root ? inFrame(frame) : inFrame(frame).catch(() => []),
  );
  const found = (await Promise.all(frames)).flat().filter(({ count }) => count > 0);
  const best = Math.max(...found.map(({ quality }) => quality));
  return found.filter(({ quality }) => quality === best);
}

async function namesOf(view: Searchable, matches: Omit<Matches, 'count'>[]): Promise<ElementName[]> {
  const described = await Promise.all(
    matches
      .slice(0, MAX_CANDIDATES)
      .map(async ({ frame, elements }) =>
        (await pageBundle<LocateApi>(frame, 'locate')).evaluate(
          (page, [all, max, several]) =>
            all.slice(0, max).map((element) => page.identify(element, several || all.length > 1)),
          [elements, MAX_CANDIDATES, matches.length > 1] as const,
        ),
      ),
  );
  return described
    .flat()
    .slice(0, MAX_CANDIDATES)
    .map((element) => namePageElement(element, view.recording));
}
