import type { Box } from '@peek/injected/reading/elements-at';
import { decodePng } from './decode-png';

const LISTED = 5;
/** Rarer colours are the edges of letters. */
const MIN_SHARE = 0.01;

/** The commonest colours in a part of a picture, each with its share of the pixels. */
export function paintedColors(png: Buffer, part: Box): { value: string; percent: number }[] {
  const { data, width, height } = decodePng(png);
  const counts = new Map<number, number>();
  let total = 0;
  for (let y = Math.max(0, Math.ceil(part.y)); y < Math.min(height, Math.floor(part.y + part.height)); y++)
    for (let x = Math.max(0, Math.ceil(part.x)); x < Math.min(width, Math.floor(part.x + part.width)); x++) {
      const color = data.readUIntBE((y * width + x) * 4, 3);
      counts.set(color, (counts.get(color) ?? 0) + 1);
      total++;
    }
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .slice(0, LISTED)
    .filter(([, count], at) => at === 0 || count / total >= MIN_SHARE)
    .map(([color, count]) => ({
      value: `#${color.toString(16).padStart(6, '0')}`,
      percent: Math.round((100 * count) / total),
    }));
}
