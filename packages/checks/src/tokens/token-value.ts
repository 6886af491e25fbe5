import { converter, displayable, formatHex, formatRgb, type Lab65, parse } from 'culori';
import { colorDifference } from './color-difference';

const NEAR_DELTA_E = 2;
const NEAR_PX = 1;
/** ΔE2000 divides a difference in lightness by at most 1.75, so colours further apart than this need no formula. */
const NEAR_LIGHTNESS = NEAR_DELTA_E * 1.75;

const toLab = converter('lab65');

export interface TokenValue {
  text: string;
  color?: Lab65;
  px?: number;
}

/** Nothing, for a colour that paints nothing. */
export function colorValue(computed: string): TokenValue | undefined {
  const color = parse(computed);
  if (!color) return { text: computed };
  const { alpha = 1 } = color;
  if (alpha === 0) return undefined;
  const inSrgb = alpha === 1 ? formatHex(color) : formatRgb(color);
  return { text: displayable(color) ? inSrgb : computed, color: { ...toLab(color), alpha } };
}

export function plainValue(computed: string): TokenValue {
  if (!/^-?[\d.]+(e[+-]?\d+)?px$/.test(computed)) return { text: computed };
  const px = Number(Number.parseFloat(computed).toFixed(2));
  return { text: `${px}px`, px };
}

export function areNear(a: TokenValue, b: TokenValue): boolean {
  if (a.color && b.color)
    return (
      a.color.alpha === b.color.alpha &&
      Math.abs(a.color.l - b.color.l) <= NEAR_LIGHTNESS &&
      colorDifference(a.color, b.color) <= NEAR_DELTA_E
    );
  // In hundredths, since 16.4 - 15.4 is less than 1 in floating point.
  return a.px !== undefined && b.px !== undefined && Math.round(Math.abs(a.px - b.px) * 100) < NEAR_PX * 100;
}
