import { noMatch } from '@peek/analysis/effects/target-query';
import type { TokenReading } from '@peek/protocol/token-reading';
import type { Frame } from 'playwright-core';
import { framesOf, matchAll } from '../locate';
import type { PageView } from '../page-view';
import { readingApi, unpackReading } from './reading-api';

/** The values in use under every match of `scope`, and whether the page has any styles of its own. */
export async function readTokens(
  view: PageView,
  scope: string | undefined,
): Promise<{ readings: TokenReading[]; authorStyles: boolean }> {
  const matches =
    scope === undefined ? [{ frame: view.root, elements: undefined }] : await matchAll(view, scope);
  if (matches.length === 0) throw noMatch({ selector: scope }, []);
  const readings: TokenReading[] = [];
  const covered = new Set<Frame>();

  const read = async ({
    frame,
    elements,
  }: {
    frame: Frame;
    elements?: (typeof matches)[number]['elements'];
  }): Promise<void> => {
    if (covered.has(frame)) return;
    const api = await readingApi(frame);
    const { data, frames } = await unpackReading(
      await api.evaluateHandle((page, roots) => page.readTokens(roots ?? [page.wholePage()]), elements),
    );
    readings.push(...data);
    for (const child of frames) if (child) await read({ frame: child });
    if (!elements) covered.add(frame);
  };
  // Matches come outermost first, so a frame that lies within one is read whole before its own matches are met.
  for (const match of matches) await read(match);

  const styled = await Promise.all(
    framesOf(view).map(async (frame) => (await readingApi(frame)).evaluate((page) => page.hasAuthorStyles())),
  );
  return { readings, authorStyles: styled.includes(true) };
}
