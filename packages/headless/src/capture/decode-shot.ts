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
const UP = 2;

/**
 * Decodes one of Chromium's own screenshots, which are always 8-bit colour and never interlaced. A check takes
 * up to 80, and pngjs, which must be ready for any PNG, spends more on each than the browser does.
 */
export function decodeShot(png: Buffer): Pixels {
  const { width, height } = pngSize(png);
  const channels = png[COLOR_TYPE.at] === COLOR_TYPE.withAlpha ? 4 : 3;
  const stride = 1 + width * channels;
  const rows = inflateSync(imageData(png), { chunkSize: Math.max(64, stride * height + 1) });
  const filters = Array.from({ length: height }, (_unused, y) => rows[y * stride]);
  if (channels === 3 && filters.every((filter) => filter === UP))
    return { width, height, data: addUp(rows, width, height) };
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

/** What Chromium writes when asked for speed. The three bytes of a pixel are added at once, with no carry between them. */
function addUp(rows: Buffer, width: number, height: number): Buffer {
  const data = Buffer.allocUnsafeSlow(width * height * 4);
  const from = new DataView(rows.buffer, rows.byteOffset, rows.length);
  const to = new DataView(data.buffer);
  for (let y = 0, read = 0, write = 0; y < height; y++, read++)
    for (let x = 0; x < width; x++, read += 3, write += 4) {
      const change = from.getInt32(read) << 8;
      const up = y === 0 ? 0 : to.getInt32(write - width * 4);
      to.setInt32(write, (((change & 0x7f7f7f00) + (up & 0x7f7f7f00)) ^ ((change ^ up) & 0x80808000)) | 0xff);
    }
  return data;
}

/** The filters of the PNG standard, section 9: 1 is Sub, 2 Up, 3 Average and 4 Paeth. */
function unfilter(filter: number, row: Buffer, above: Buffer, channels: number): void {
  if (filter === 0) return;
  for (let at = 0; at < row.length; at++) {
    const up = above[at] as number;
    let guess = up;
    if (filter !== UP) {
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
