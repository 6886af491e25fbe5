import { inflateSync } from 'node:zlib';
import { pngSize } from '../pictures/png-size';

export interface Pixels {
  width: number;
  height: number;
  /** Red, green, blue and alpha, row by row. */
  data: Buffer;
}

const SIGNATURE_BYTES = 8;
const COLOR_TYPE = { at: 25, withAlpha: 6 };

/**
 * Decodes one of Chromium's own screenshots, which are always 8-bit colour and never interlaced. A check takes
 * up to 80, and pngjs, which must be ready for any PNG, spends more on each than the browser does.
 */
export function decodeShot(png: Buffer): Pixels {
  const { width, height } = pngSize(png);
  const channels = png[COLOR_TYPE.at] === COLOR_TYPE.withAlpha ? 4 : 3;
  const stride = 1 + width * channels;
  const rows = inflateSync(imageData(png), { chunkSize: Math.max(64, stride * height + 1) });
  const data = Buffer.alloc(width * height * 4, 255);
  let above: Buffer = Buffer.alloc(stride - 1);
  for (let y = 0; y < height; y++) {
    const row = rows.subarray(y * stride + 1, (y + 1) * stride);
    unfilter(rows[y * stride] as number, row, above, channels);
    if (channels === 4) row.copy(data, y * width * 4);
    else spread(row, data, y * width * 4);
    above = row;
  }
  return { width, height, data };
}

function imageData(png: Buffer): Buffer {
  const parts: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += png.readUInt32BE(at) + 12)
    if (png.toString('latin1', at + 4, at + 8) === 'IDAT')
      parts.push(png.subarray(at + 8, at + 8 + png.readUInt32BE(at)));
  return Buffer.concat(parts);
}

/** The filters of the PNG standard, section 9: 1 is Sub, 2 Up, 3 Average and 4 Paeth. */
function unfilter(filter: number, row: Buffer, above: Buffer, channels: number): void {
  if (filter === 0) return;
  for (let at = 0; at < row.length; at++) {
    const up = above[at] as number;
    let guess = up;
    if (filter !== 2) {
      const left = at < channels ? 0 : (row[at - channels] as number);
      if (filter === 1) guess = left;
      else if (filter === 3) guess = (left + up) >> 1;
      else guess = paeth(left, up, at < channels ? 0 : (above[at - channels] as number));
    }
    row[at] = (row[at] as number) + guess;
  }
}

function paeth(left: number, up: number, corner: number): number {
  const fromLeft = Math.abs(up - corner);
  const fromUp = Math.abs(left - corner);
  const fromCorner = Math.abs(left + up - 2 * corner);
  if (fromLeft <= fromUp && fromLeft <= fromCorner) return left;
  return fromUp <= fromCorner ? up : corner;
}

function spread(rgb: Buffer, rgba: Buffer, start: number): void {
  for (let from = 0, to = start; from < rgb.length; from += 3, to += 4) {
    rgba[to] = rgb[from] as number;
    rgba[to + 1] = rgb[from + 1] as number;
    rgba[to + 2] = rgb[from + 2] as number;
  }
}
