import type { Sitter } from '@peek/injected/gather/paint-tour';
import type { Rgb } from '@peek/protocol/capture';
import { area, grow, type Rect, shift } from '@peek/protocol/rect';
import type { Pixels } from './decode-shot';
import { rgbAt, snap } from './sample-text';

/** Bold text touches about half of the pixels of its line. */
const MAX_INKED = 0.6;

/**
 * The shot as it would be without its texts, where each of them lies on one flat colour. Undefined where the
 * pixels show anything but that colour and the text's own, so that it takes a second shot to tell them apart.
 */
export function erasePlainText(
  sitters: Sitter[],
  shot: Pixels,
  { x, y }: { x: number; y: number },
): Pixels | undefined {
  const grounds: { line: Rect; color: Buffer }[] = [];
  for (const { lines, fill } of sitters)
    for (const line of lines.map((each) => snap(shift(each, x, y), shot))) {
      const color = fill && flatGround(line, fill.color, shot);
      if (!color) return undefined;
      grounds.push({ line, color });
    }
  const data = Buffer.from(shot.data);
  // A glyph's surroundings reach a pixel beyond its line, though never into another line.
  for (const margin of [1, 0])
    for (const { line, color } of grounds) {
      const { left, top, right, bottom } = snap(grow(line, margin), shot);
      for (let row = top; row < bottom; row++)
        data.fill(color, (row * shot.width + left) * 4, (row * shot.width + right) * 4);
    }
  return { ...shot, data };
}

/** The colour of all of a line's top row and of most of the rest, if each other pixel is a blend of it and the ink. */
function flatGround(line: Rect, ink: Rgb, shot: Pixels): Buffer | undefined {
  if (area(line) === 0) return undefined;
  const { data, width } = shot;
  const corner = (line.top * width + line.left) * 4;
  const [ground, packed] = [rgbAt(shot, corner), data.readUInt32BE(corner)];
  let inked = 0;
  for (let y = line.top; y < line.bottom; y++)
    for (let at = (y * width + line.left) * 4; at < (y * width + line.right) * 4; at += 4) {
      if (data.readUInt32BE(at) === packed) continue;
      if (y === line.top || !isBetween(rgbAt(shot, at), ground, ink)) return undefined;
      inked++;
    }
  return inked < area(line) * MAX_INKED ? data.subarray(corner, corner + 4) : undefined;
}

function isBetween(pixel: Rgb, one: Rgb, other: Rgb): boolean {
  return ([0, 1, 2] as const).every((at) => (pixel[at] - one[at]) * (pixel[at] - other[at]) <= 0);
}
