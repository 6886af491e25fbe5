import type { PageQuery } from '@peek/protocol/action';
import { PeekError } from '@peek/protocol/errors';
import type { Lookup } from '@peek/protocol/tab-calls';
import { callHands } from './call-page';
import type { Frame } from './frames';

export interface Located {
  frame: Frame;
  key: number;
}

/** The best matches in a tab's documents. */
export async function search(frames: Frame[], query: PageQuery) {
  const found = await Promise.all(
    frames.map((frame) => {
      const finding = callHands(frame, 'find', query).then((matches) => [{ ...matches, frame }]);
      // A frame can go away while it is searched.
      return frame.parent ? finding.catch(() => []) : finding;
    }),
  );
  if (found.flat().some(({ invalid }) => invalid))
    throw notFound('invalid_selector', { query, count: 0, elements: [] });
  const matching = found.flat().filter(({ count }) => count > 0);
  const best = Math.max(...matching.map(({ quality }) => quality));
  return matching.filter(({ quality }) => quality === best);
}

/** The one element that is meant. */
export async function locate(frames: Frame[], query: PageQuery): Promise<Located> {
  const matches = await search(frames, query);
  const count = matches.reduce((sum, match) => sum + match.count, 0);
  const [first] = matches;
  if (count === 1 && first?.keys[0]) return { frame: first.frame, key: first.keys[0] };
  const elements = await Promise.all(
    count === 0
      ? frames.slice(0, 1).map((top) => callHands(top, 'similar', query))
      : matches.map(({ frame, keys }) => callHands(frame, 'describe', keys)),
  );
  throw notFound(count === 0 ? 'no_match' : 'ambiguous_selector', {
    query,
    count,
    elements: elements.flat(),
  });
}

/** What has the focus, through frames. In a frame that cannot be entered, that is the frame's element. */
export async function locateFocus(frames: Frame[], frame: Frame): Promise<Located> {
  const { key, isFrame } = await callHands(frame, 'focus');
  for (const child of isFrame ? frames.filter(({ parent }) => parent === frame) : []) {
    const seat = await callHands(child, 'seat').catch(() => undefined);
    if (seat && (await callHands(frame, 'holderKey', seat)) === key) return locateFocus(frames, child);
  }
  return { frame, key };
}

/** The caller words it, since only the recording can give the candidates their refs. */
function notFound(code: string, lookup: Lookup): PeekError {
  return new PeekError(
    code,
    'The target does not name one element.',
    'Look at the page with get_dom_snapshot.',
    { lookup },
  );
}
