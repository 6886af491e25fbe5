import { namePageElement } from '@peek/analysis/effects/target-query';
import type { ElementName } from '@peek/analysis/name-element';
import type { Box } from '@peek/injected/reading/elements-at';
import type { PageView } from '../page-view';
import { readingApi } from '../reading/reading-api';
import type { ChangedArea } from './diff-pictures';

const MAX_AREAS = 50;

/** The elements under the largest changed areas of a picture that shows `shown`, each with its first area. */
export async function changedElements(
  view: PageView,
  shown: Box,
  areas: ChangedArea[],
): Promise<(ElementName & { box: Box; pixels: number })[]> {
  const largest = areas.slice(0, MAX_AREAS);
  const elements = await (await readingApi(view.root)).evaluate(
    (page, boxes) => page.elementsAt(boxes).map((element) => page.identify(element)),
    largest.map((area) => ({ ...area, x: area.x + shown.x, y: area.y + shown.y })),
  );
  const changed = new Map<string, ElementName & { box: Box; pixels: number }>();
  elements.forEach((element, at) => {
    const name = namePageElement(element, view.recording);
    const { pixels, ...box } = largest[at] as ChangedArea;
    const entry = changed.get(name.ref) ?? { ...name, box, pixels: 0 };
    entry.pixels += pixels;
    changed.set(name.ref, entry);
  });
  return [...changed.values()].sort((a, b) => b.pixels - a.pixels);
}
