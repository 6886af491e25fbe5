import type { Rgb } from '@peek/protocol/capture';
import { rgb } from 'culori';

export interface CssColor {
  color: Rgb;
  alpha: number;
}

const parsed = new Map<string, CssColor>();

/** A computed colour, in whichever colour space it was written, as it is painted in sRGB. */
export function cssColor(text: string): CssColor {
  let known = parsed.get(text);
  if (!known) {
    const { r, g, b, alpha = 1 } = rgb(text) ?? { r: 0, g: 0, b: 0, alpha: 0 };
    known = { color: [byte(r), byte(g), byte(b)], alpha };
    parsed.set(text, known);
  }
  return known;
}

function byte(channel = 0): number {
  return Math.round(Math.min(1, Math.max(0, channel)) * 255);
}
