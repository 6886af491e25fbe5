import type { Sitter } from '@peek/injected/gather/paint-tour';
import type { PaintedText, Patch, Rgb } from '@peek/protocol/capture';
import { area, grow, intersect, type Rect, shift, totalArea } from '@peek/protocol/rect';
import type { Pixels } from './decode-shot';

/** One view, with its text and without. A pixel that differs is ink. */
export interface Shots {
  withText: Pixels;
  bare: Pixels;
}

/** The width of about one character; and of enough of them that some stroke covers a whole pixel. */
const CELL_EMS = { character: 0.6, word: 4 };
/** Dithering differs by no more than this from one shot to the next. */
const NOISE = 3;
const MIN_INK_PIXELS = 4;
const MAX_PATCHES = 200;
/** Text inks a fifth or so of its line. Under this share, it is hidden. */
const HIDDEN_UNDER_INK = 0.01;

/** What the pixels say of a text whose frame lies at `x`, `y` on the screen. */
export function sampleText(
  sitter: Sitter,
  shots: Shots,
  { x, y }: { x: number; y: number },
): Omit<PaintedText, 'runs'> {
  const onScreen = (rect: Rect): Rect => snap(shift(rect, x, y), shots.bare);
  const lines = sitter.lines.map(onScreen);
  const { cover } = sitter;
  const covered = cover?.parts.map(onScreen) ?? [];
  const inkUnderCover = covered.reduce((sum, part) => sum + inkIn(part, shots).count, 0);
  const hides = cover && (!cover.unsure || inkUnderCover < totalArea(covered) * HIDDEN_UNDER_INK);
  // Under a veil, the text's colour on screen is no longer the one in its CSS.
  const veiled = cover && !hides && cover.share > 0.5;
  const fill = veiled ? undefined : sitter.fill;

  const width = Math.max(4, Math.round(sitter.fontSize * (fill ? CELL_EMS.character : CELL_EMS.word)));
  const patches = new Map<string, Patch>();
  for (const cell of lines.flatMap((line) => cellsOf(line, width))) {
    if (!veiled && covered.some((part) => area(intersect(grow(part, 1), cell)) > 0)) continue;
    const patch = patchOf(cell, shots);
    if (!patch) continue;
    const key = `${patch.darkest} ${patch.lightest}`;
    const known = patches.get(key);
    // On one background, the strongest ink is the one nearest to the text's true colour.
    if (!known || distance(patch.ink, patch.lightest) > distance(known.ink, known.lightest))
      patches.set(key, patch);
  }
  const step = Math.ceil(patches.size / MAX_PATCHES);
  const [first] = lines;
  return {
    fill,
    patches: [...patches.values()].filter((_patch, index) => index % step === 0),
    blankOn: patches.size === 0 && !cover && first ? flatColor(first, shots.bare) : undefined,
    cover: hides ? { element: cover.element, share: cover.share, paints: cover.paints } : undefined,
  };
}

function cellsOf(line: Rect, width: number): Rect[] {
  const count = Math.max(1, Math.round((line.right - line.left) / width));
  const edge = (index: number): number => Math.round(line.left + ((line.right - line.left) * index) / count);
  return Array.from({ length: count }, (_unused, index) => ({
    ...line,
    left: edge(index),
    right: edge(index + 1),
  }));
}

/** As in ACT rule afw4f7, a character's background is what lies in its ink's bounding box, widened by a pixel. */
function patchOf(cell: Rect, shots: Shots): Patch | undefined {
  const { count, bounds, strongest } = inkIn(cell, shots);
  if (count < MIN_INK_PIXELS) return undefined;
  const { darkest, lightest } = extremes(snap(grow(bounds, 1), shots.bare), shots.bare);
  return { darkest, lightest, ink: rgbAt(shots.withText, strongest) };
}

function inkIn(
  { left, top, right, bottom }: Rect,
  { withText: { data: a, width }, bare: { data: b } }: Shots,
) {
  const bounds = { left: right, top: bottom, right: left, bottom: top };
  let [count, most, strongest] = [0, 0, 0];
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) {
      const at = (y * width + x) * 4;
      if (a.readUInt32BE(at) === b.readUInt32BE(at)) continue;
      const change = distance(rgbAt({ data: a }, at), rgbAt({ data: b }, at));
      if (change <= NOISE) continue;
      count++;
      if (change > most) [most, strongest] = [change, at];
      bounds.left = Math.min(bounds.left, x);
      bounds.top = Math.min(bounds.top, y);
      bounds.right = Math.max(bounds.right, x + 1);
      bounds.bottom = Math.max(bounds.bottom, y + 1);
    }
  return { count, bounds, strongest };
}

function extremes({ left, top, right, bottom }: Rect, pixels: Pixels): Pick<Patch, 'darkest' | 'lightest'> {
  const { data, width } = pixels;
  let darkest = (top * width + left) * 4;
  let lightest = darkest;
  for (let y = top; y < bottom; y++)
    for (let at = (y * width + left) * 4; at < (y * width + right) * 4; at += 4) {
      if (lightnessAt(data, at) < lightnessAt(data, darkest)) darkest = at;
      if (lightnessAt(data, at) > lightnessAt(data, lightest)) lightest = at;
    }
  return { darkest: rgbAt(pixels, darkest), lightest: rgbAt(pixels, lightest) };
}

function flatColor(rect: Rect, pixels: Pixels): Rgb | undefined {
  if (area(grow(rect, -2)) === 0) return undefined;
  const { darkest, lightest } = extremes(grow(rect, -2), pixels);
  return distance(darkest, lightest) === 0 ? darkest : undefined;
}

export function snap({ left, top, right, bottom }: Rect, { width, height }: Pixels): Rect {
  const whole = {
    left: Math.round(left),
    top: Math.round(top),
    right: Math.round(right),
    bottom: Math.round(bottom),
  };
  return intersect(whole, { left: 0, top: 0, right: width, bottom: height });
}

/** Near enough to luminance to put pixels in order. */
function lightnessAt(data: Buffer, at: number): number {
  return 0.2126 * (data[at] ?? 0) + 0.7152 * (data[at + 1] ?? 0) + 0.0722 * (data[at + 2] ?? 0);
}

export function rgbAt({ data }: Pick<Pixels, 'data'>, at: number): Rgb {
  return [data[at] ?? 0, data[at + 1] ?? 0, data[at + 2] ?? 0];
}

function distance(a: Rgb, b: Rgb): number {
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) + Math.abs(a[2] - b[2]);
}
