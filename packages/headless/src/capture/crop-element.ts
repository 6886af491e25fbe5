import type { CapturedElement } from '@peek/protocol/capture';
import { area, boxOf, grow, intersect, type Rect, shift } from '@peek/protocol/rect';
import { PNG } from 'pngjs';
import { showFrame } from './inspected-frame';
import type { PageCapture } from './page-capture';

const MARGIN = 24;
const MAX_SIZE = { width: 480, height: 200 };
const OUTLINE = { gap: 4, color: 0xff_00_ff_ff };

/** A small PNG of an element, or of its own text, with an outline around it. Undefined where it does not show. */
export async function cropElement(
  capture: PageCapture,
  { frame: number, index }: CapturedElement,
  textOnly: boolean,
): Promise<Buffer | undefined> {
  const frame = capture.frames[number];
  if (!frame) return undefined;
  try {
    const shown = await frame.inspection.evaluate((page, [at, text]) => page.reveal(page.element(at), text), [
      index,
      textOnly,
    ] as const);
    const place = shown && (await showFrame(frame));
    if (!shown || !place) return undefined;
    const subject = shift(intersect(shown, place.view), place.x, place.y);
    if (area(subject) === 0) return undefined;
    const pixels = (await capture.shoot())();
    const around = intersect(grow(subject, MARGIN), {
      left: 0,
      top: 0,
      right: pixels.width,
      bottom: pixels.height,
    });
    const { x, y, width, height } = boxOf(around);
    const crop = new PNG({
      width: Math.min(width, MAX_SIZE.width, pixels.width - x),
      height: Math.min(height, MAX_SIZE.height, pixels.height - y),
    });
    PNG.bitblt(pixels as PNG, crop, x, y, crop.width, crop.height, 0, 0);
    outline(crop, shift(grow(subject, OUTLINE.gap), -x, -y));
    return PNG.sync.write(crop, { colorType: 2, filterType: 1 });
  } finally {
    await capture.inFrames(({ inspection }) => inspection.evaluate((page) => page.trip.goHome()));
  }
}

function outline({ data, width, height }: PNG, rect: Rect): void {
  const box = boxOf(rect);
  const dot = (x: number, y: number): void => {
    if (x >= 0 && y >= 0 && x < width && y < height) data.writeUInt32BE(OUTLINE.color, (y * width + x) * 4);
  };
  for (let x = box.x; x <= box.x + box.width; x++) for (const y of [box.y, box.y + box.height]) dot(x, y);
  for (let y = box.y; y <= box.y + box.height; y++) for (const x of [box.x, box.x + box.width]) dot(x, y);
}
