/**
 * What brotli cannot shorten in rrweb's JSON is mostly ids and times, which differ each time but only by a
 * little. So each number after a colon is taken out of the text, which then repeats itself, and is kept in
 * a column chosen by its key, as the difference from the one before.
 *
 * The layout: the original length, where each column starts, the text with `0` for each number, the columns.
 */

const ZERO = 0x30;
const NINE = 0x39;
const COLON = 0x3a;
/** Keeps twice the difference of two numbers exact. Further digits stay in the text. */
const MAX_DIGITS = 15;
const COLUMN_BITS = 5;
const COLUMNS = 2 ** COLUMN_BITS;
const HEADER_BYTES = 4 * (1 + COLUMNS);

/** Takes any bytes, and `joinNumbers` gives them back. */
export function splitNumbers(text: Buffer): Buffer {
  const { length } = text;
  const rest = Buffer.allocUnsafe(length);
  const columns = Array.from({ length: COLUMNS }, () => ({ last: 0, bytes: [] as number[] }));
  let end = 0;
  for (let at = 0; at < length; ) {
    const byte = text[at++] as number;
    rest[end++] = byte;
    if (byte !== COLON || at === length || !isDigit(text[at] as number)) continue;
    let value = (text[at++] as number) - ZERO;
    const limit = value === 0 ? at : Math.min(length, at + MAX_DIGITS - 1);
    while (at < limit && isDigit(text[at] as number)) value = value * 10 + (text[at++] as number) - ZERO;
    const column = columns[columnOf(rest, end)] as (typeof columns)[number];
    pushDifference(column.bytes, value - column.last);
    column.last = value;
    rest[end++] = ZERO;
  }
  const header = Buffer.alloc(HEADER_BYTES);
  header.writeUInt32LE(length);
  let start = HEADER_BYTES + end;
  for (const [index, { bytes }] of columns.entries()) {
    header.writeUInt32LE(start, 4 * (1 + index));
    start += bytes.length;
  }
  return Buffer.concat([header, rest.subarray(0, end), ...columns.map(({ bytes }) => Buffer.from(bytes))]);
}

export function joinNumbers(split: Buffer): Buffer {
  const text = Buffer.allocUnsafe(split.readUInt32LE());
  const columns = Array.from({ length: COLUMNS }, (_, index) => ({
    last: 0,
    at: split.readUInt32LE(4 * (1 + index)),
  }));
  const rest = split.subarray(HEADER_BYTES, split.readUInt32LE(4));
  const { length } = rest;
  let end = 0;
  for (let at = 0; at < length; ) {
    const byte = rest[at++] as number;
    text[end++] = byte;
    if (byte !== COLON || at === length || rest[at] !== ZERO) continue;
    const column = columns[columnOf(rest, at++)] as (typeof columns)[number];
    column.last += readDifference(split, column);
    end = writeDigits(text, end, column.last);
  }
  if (end !== text.length) throw new Error('The text and its numbers do not fit together.');
  return text;
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= NINE;
}

/** By the last three letters of the key, as in `"nextId":`, that ends at `at`. */
function columnOf(text: Buffer, at: number): number {
  const letters = ((text[at - 5] ?? 0) << 16) | ((text[at - 4] ?? 0) << 8) | (text[at - 3] ?? 0);
  return Math.imul(letters, 0x9e3779b1) >>> (32 - COLUMN_BITS);
}

/** A zigzag varint. Times are beyond 32 bits, so this divides where others shift. */
function pushDifference(bytes: number[], difference: number): void {
  let left = difference < 0 ? -2 * difference - 1 : 2 * difference;
  for (; left >= 128; left = Math.floor(left / 128)) bytes.push((left & 127) | 128);
  bytes.push(left | 0);
}

function readDifference(bytes: Buffer, column: { at: number }): number {
  let zigzag = 0;
  for (let scale = 1, byte = 128; byte >= 128; scale *= 128) {
    byte = bytes[column.at++] ?? 0;
    zigzag += (byte & 127) * scale;
  }
  return zigzag & 1 ? -(zigzag + 1) / 2 : zigzag / 2;
}

function writeDigits(text: Buffer, start: number, value: number): number {
  let end = start + 1;
  for (let power = 10; power <= value && end - start < MAX_DIGITS; power *= 10) end++;
  for (let at = end, left = value; at > start; ) {
    const tens = Math.floor(left / 10);
    text[--at] = ZERO + (left - tens * 10);
    left = tens;
  }
  return end;
}
