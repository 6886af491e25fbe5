import type { CapturedElement } from '@peek/protocol/capture';
import type { Box } from '@peek/protocol/finding';
import { boxOf, shift } from '@peek/protocol/rect';
import { formatRef } from '@peek/protocol/ref';
import type { InspectedFrame } from './inspected-frame';
import type { PageCapture } from './page-capture';

export interface NamedElement {
  /** CSS, or else the ref. */
  selector?: string;
  ref?: string;
  name?: string;
  isPrivate: boolean;
  box: Box;
}

/** Finds a selector, a ref and a box for each element, and gives the function that looks them up. */
export async function nameElements(
  capture: PageCapture,
  elements: CapturedElement[],
): Promise<(element: CapturedElement) => NamedElement | undefined> {
  const loads = capture.view.recording.loadNumbers();
  const named = new Map<string, NamedElement>();
  await capture.inFrames(async (frame) => {
    const number = capture.frames.indexOf(frame);
    const indexes = [
      ...new Set(elements.filter((element) => element.frame === number).map(({ index }) => index)),
    ];
    if (indexes.length === 0) return;
    const descriptions = await frame.inspection.evaluate((page, wanted) => page.describe(wanted), indexes);
    const { x, y } = await originOf(frame);
    const shared = await sharedWithOtherOrigins(
      capture,
      frame,
      descriptions.flatMap(({ selector }) => selector ?? []),
    );
    descriptions.forEach(({ selector, load, node, rect, ...rest }, at) => {
      const loadNumber = loads.get(load ?? '');
      const ref =
        loadNumber === undefined || node === undefined ? undefined : formatRef({ load: loadNumber, node });
      const unique = selector && !shared.has(selector) ? selector : (ref ?? selector);
      named.set(`${number} ${indexes[at]}`, {
        ...rest,
        selector: unique,
        ref,
        box: boxOf(shift(rect, x, y)),
      });
    });
  });
  return ({ frame, index }) => named.get(`${frame} ${index}`);
}

/** Where a frame's document begins, from the top left of the page. */
async function originOf({ owner, frame }: InspectedFrame): Promise<{ x: number; y: number }> {
  if (!owner) return { x: 0, y: 0 };
  const [around, own, scrolled] = await Promise.all([
    originOf(owner.parent),
    owner.element.evaluate((element) => {
      const { x, y } = element.getBoundingClientRect();
      return { x: x + element.clientLeft + scrollX, y: y + element.clientTop + scrollY };
    }),
    frame.evaluate(() => ({ x: scrollX, y: scrollY })),
  ]);
  return { x: around.x + own.x - scrolled.x, y: around.y + own.y - scrolled.y };
}

/** A page can tell that a selector is unique only among the documents that it may read. */
async function sharedWithOtherOrigins(
  capture: PageCapture,
  own: InspectedFrame,
  selectors: string[],
): Promise<Set<string>> {
  const matched = await capture.inFrames(async (frame) =>
    frame === own
      ? []
      : frame.inspection.evaluate(
          (page, all) => all.filter((css) => page.everywhere(css).length > 0),
          selectors,
        ),
  );
  return new Set(matched.flat().filter((css) => !/^(html|body)$/.test(css)));
}
