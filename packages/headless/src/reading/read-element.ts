import type { ElementName } from '@peek/analysis/name-element';
import type { Box } from '@peek/injected/reading/elements-at';
import type { Inspection } from '@peek/injected/reading/inspect';
import { PeekError } from '@peek/protocol/errors';
import { locate } from '../locate';
import type { PageView } from '../page-view';
import { paintedColors } from '../pictures/painted-colors';
import { screenshot } from '../pictures/screenshot';
import { readingApi } from './reading-api';

const CROP_MARGIN = 12;

export interface ElementReading extends Inspection {
  name: ElementName;
  /** In the viewport, as the page was scrolled. */
  box?: Box;
  crop?: Buffer;
  colors?: ReturnType<typeof paintedColors>;
}

export async function readElement(
  view: PageView,
  selector: string,
  properties: string[] | undefined,
): Promise<ElementReading> {
  const { frame, element, name } = await locate(view, selector);
  const api = await readingApi(frame);
  const [inspection, box] = await Promise.all([
    api.evaluate((page, [target, asked]) => page.inspect(target, asked), [element, properties] as const),
    element.boundingBox(),
  ]);
  const reading = { name, ...inspection, ...(box && { box: rounded(box) }) };
  if (inspection.hidden) return reading;
  try {
    const { png, box: shown } = await screenshot(view, { element, margin: CROP_MARGIN });
    const own = (await element.boundingBox()) ?? shown;
    return {
      ...reading,
      crop: png,
      colors: paintedColors(png, { ...own, x: own.x - shown.x, y: own.y - shown.y }),
    };
  } catch (error) {
    if (error instanceof PeekError && error.code === 'not_visible')
      return { ...reading, hidden: 'it has no box of its own on the page' };
    throw error;
  }
}

function rounded({ x, y, width, height }: Box): Box {
  const round = (pixels: number): number => Math.round(pixels * 10) / 10;
  return { x: round(x), y: round(y), width: round(width), height: round(height) };
}
