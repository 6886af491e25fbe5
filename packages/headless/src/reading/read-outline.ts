import type { OutlineLine } from '@peek/injected/reading/outline';
import { PeekError } from '@peek/protocol/errors';
import { parseRef } from '@peek/protocol/ref';
import { locate, matchAll } from '../locate';
import type { PageView } from '../page-view';
import { readingApi, type Scope, scopeOf, unpackReading, wholeFrame } from './reading-api';
import { linesSaying, searchOutline } from './search-outline';

const MAX_ANCHORS = 5;

/** The roles, names, states and refs of what is visible. `near` is a ref, CSS or a text on the page. */
export async function readOutline(
  view: PageView,
  { selector, query, near }: { selector?: string; query?: string; near?: string },
): Promise<{ content: string; matches: number; total: number }> {
  const loads = Object.fromEntries(view.recording.loadNumbers());
  const anchor = near === undefined ? undefined : await anchorElement(view, near);

  const read = async ({ frame, element }: Scope): Promise<OutlineLine[]> => {
    const reachable = anchor && (await isReachable(anchor, frame)) ? anchor.element : undefined;
    const api = await readingApi(frame);
    const { data, frames } = await unpackReading(
      await api.evaluateHandle((page, [root, numbers, marked]) => page.readOutline(root, numbers, marked), [
        element,
        loads,
        reachable,
      ] as const),
    );
    // A frame can go away while it is read.
    const inner = await Promise.all(
      frames.map(
        (child) =>
          child &&
          wholeFrame(child)
            .then(read)
            .catch(() => []),
      ),
    );
    return data.flatMap((line) => [
      line,
      ...(inner[line.frame ?? -1] ?? []).map((below) => ({ ...below, depth: below.depth + line.depth + 1 })),
    ]);
  };
  const lines = await read(await scopeOf(view, selector));

  let anchors: number[] | undefined;
  if (near !== undefined) {
    anchors = anchor ? lines.flatMap(({ isAnchor }, at) => (isAnchor ? at : [])) : linesSaying(lines, near);
    if (anchors.length === 0)
      throw new PeekError(
        'no_match',
        `Nothing visible is "${near}".`,
        'Give near a ref, CSS or a text that is on the page, or search with query alone.',
      );
  }
  return { ...searchOutline(lines, { query, anchors: anchors?.slice(0, MAX_ANCHORS) }), total: lines.length };
}

/** Nothing where `near` is a text. `Address` is valid CSS too, so a tag counts only in lower case. */
async function anchorElement(view: PageView, near: string): Promise<Scope | undefined> {
  if (parseRef(near)) return locate(view, near);
  if (!/[#.[>:]/.test(near) && !/^[a-z][a-z\d-]*$/.test(near)) return undefined;
  const matches = await matchAll(view, near).catch(() => []);
  return matches.length > 0 ? locate(view, near) : undefined;
}

/** Playwright moves an element to another frame's context only where that frame's scripts could reach it. */
async function isReachable({ frame, element }: Scope, from: Scope['frame']): Promise<boolean> {
  return frame === from || from.evaluate((node) => Boolean(node), element).catch(() => false);
}
