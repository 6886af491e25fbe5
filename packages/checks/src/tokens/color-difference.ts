import { type Color, differenceCiede2000 } from 'culori';

const ciede2000 = differenceCiede2000();

/** ΔE2000, in which about 1 is the least difference that an eye can see. */
export function colorDifference(a: Color, b: Color): number {
  return ciede2000(a, b);
}
