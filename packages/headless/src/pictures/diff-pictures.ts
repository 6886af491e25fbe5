import type { Box } from '@peek/injected/reading/elements-at';
import pixelmatch from 'pixelmatch';
import { PNG } from 'pngjs';

/** Half of pixelmatch's default, which takes white and a pale tint for the same. */
const COLOR_THRESHOLD = 0.05;
/** Changed pixels in touching cells of this size are one area, as the letters of a changed line are. */
const CELL = 8;

export interface ChangedArea extends Box {
  pixels: number;
}

export interface PictureDiff {
  pixels: number;
  percent: number;
  /** The largest first. */
  areas: ChangedArea[];
  /** The newer picture, faded, with what changed in red. */
  png: Buffer;
}

/** Pictures of unlike size are laid on each other's top left corner, and what only one of them covers has changed. */
export function diffPictures(before: PNG, after: PNG): PictureDiff {
  const shared = {
    width: Math.min(before.width, after.width),
    height: Math.min(before.height, after.height),
  };
  const overlap = new PNG(shared);
  const [a, b] = [after, before].map((picture) => cropped(picture, shared).data) as [Buffer, Buffer];
  pixelmatch(a, b, overlap.data, shared.width, shared.height, { threshold: COLOR_THRESHOLD, alpha: 0.25 });

  const diff = new PNG({
    width: Math.max(before.width, after.width),
    height: Math.max(before.height, after.height),
  });
  diff.data.fill(Buffer.from([255, 0, 0, 255]));
  PNG.bitblt(overlap, diff, 0, 0, shared.width, shared.height, 0, 0);
  const areas = changedAreas(diff);
  const pixels = areas.reduce((sum, area) => sum + area.pixels, 0);
  const png = PNG.sync.write(diff, { deflateLevel: 3, deflateStrategy: 0, filterType: 0 });
  return { pixels, percent: (100 * pixels) / (diff.width * diff.height), areas, png };
}

function cropped(picture: PNG, size: { width: number; height: number }): PNG {
  if (picture.width === size.width && picture.height === size.height) return picture;
  const part = new PNG(size);
  PNG.bitblt(picture, part, 0, 0, size.width, size.height, 0, 0);
  return part;
}

function changedAreas({ data, width, height }: PNG): ChangedArea[] {
  // One spare column keeps the ends of two rows from being neighbours.
  const columns = Math.ceil(width / CELL) + 1;
  const cells = new Map<number, ChangedArea>();
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const at = (y * width + x) * 4;
      if (data[at] !== 255 || data[at + 1] !== 0) continue;
      const key = Math.floor(y / CELL) * columns + Math.floor(x / CELL);
      const pixel = { x, y, width: 1, height: 1, pixels: 1 };
      const cell = cells.get(key);
      if (cell) absorb(cell, pixel);
      else cells.set(key, pixel);
    }

  const areas: ChangedArea[] = [];
  for (const [first, area] of cells) {
    cells.delete(first);
    const reached = [first];
    for (const key of reached)
      for (const row of [key - columns, key, key + columns])
        for (const neighbour of [row - 1, row, row + 1]) {
          const cell = cells.get(neighbour);
          if (!cell) continue;
          absorb(area, cell);
          cells.delete(neighbour);
          reached.push(neighbour);
        }
    areas.push(area);
  }
  return areas.sort((a, b) => b.pixels - a.pixels);
}

function absorb(area: ChangedArea, other: ChangedArea): void {
  const right = Math.max(area.x + area.width, other.x + other.width);
  const bottom = Math.max(area.y + area.height, other.y + other.height);
  area.x = Math.min(area.x, other.x);
  area.y = Math.min(area.y, other.y);
  area.width = right - area.x;
  area.height = bottom - area.y;
  area.pixels += other.pixels;
}
