import type { Rgb } from '@peek/protocol/capture';
import { formatHex, wcagContrast } from 'culori';

function color([r, g, b]: Rgb) {
  return { mode: 'rgb', r: r / 255, g: g / 255, b: b / 255 } as const;
}

/** The WCAG contrast ratio, from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
  return wcagContrast(color(one), color(other));
}

export function hex(rgb: Rgb): string {
  return formatHex(color(rgb));
}
