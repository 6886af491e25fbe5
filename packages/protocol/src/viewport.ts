import { PeekError } from './errors';

export interface Viewport {
  width: number;
  height: number;
}

export const VIEWPORT_PRESETS = {
  mobile_sm: { width: 320, height: 568 },
  mobile: { width: 375, height: 812 },
  mobile_lg: { width: 428, height: 926 },
  tablet: { width: 768, height: 1024 },
  tablet_lg: { width: 1024, height: 1366 },
  laptop: { width: 1366, height: 768 },
  desktop: { width: 1920, height: 1080 },
  desktop_lg: { width: 2560, height: 1440 },
} satisfies Record<string, Viewport>;

export const DEFAULT_VIEWPORT: Viewport = VIEWPORT_PRESETS.laptop;

const MIN_SIDE = 50;
export const MAX_SIDE = 8192;

export function parseViewport(text: string): Viewport {
  const name = text.trim().toLowerCase();
  const preset = Object.entries(VIEWPORT_PRESETS).find(([key]) => key === name);
  if (preset) return preset[1];
  const [, width = 0, height = 0] = /^(\d+)\s*[x×]\s*(\d+)$/.exec(name)?.map(Number) ?? [];
  if ([width, height].every((side) => side >= MIN_SIDE && side <= MAX_SIDE)) return { width, height };
  throw new PeekError(
    'invalid_argument',
    `"${text}" is not a viewport.`,
    `Give WIDTHxHEIGHT, each from ${MIN_SIDE} to ${MAX_SIDE}, or one of: ${Object.keys(VIEWPORT_PRESETS).join(', ')}.`,
  );
}

export function formatViewport({ width, height }: Viewport): string {
  return `${width}x${height}`;
}
