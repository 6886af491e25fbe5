import type { PageView } from '../page-view';
import { readingApi } from '../reading/reading-api';
import { pngSize } from './png-size';

/** Models scale down or refuse what is larger. A 1920x1080 viewport passes as it is. */
const MAX_SIDE = 2_000;
const MAX_PIXELS = 1920 * 1080;
/** Some clients refuse a reply of over a megabyte, and base64 adds a third. */
const MAX_BYTES = 700_000;

export interface ModelImage {
  image: { mimeType: 'image/png' | 'image/jpeg'; data: Buffer };
  /** 1, or less where the picture was scaled down. */
  scale: number;
}

export async function modelImage({ root }: PageView, png: Buffer): Promise<ModelImage> {
  const { width, height } = pngSize(png);
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height), Math.sqrt(MAX_PIXELS / (width * height)));
  if (scale === 1 && png.length <= MAX_BYTES) return { image: { mimeType: 'image/png', data: png }, scale };
  const scaled = (side: number): number => Math.max(1, Math.round(side * scale));
  const { base64, isJpeg } = await (await readingApi(root)).evaluate(
    (page, args) => page.shrinkImage(...args),
    [png.toString('base64'), scaled(width), scaled(height), MAX_BYTES] as const,
  );
  return {
    image: { mimeType: isJpeg ? 'image/jpeg' : 'image/png', data: Buffer.from(base64, 'base64') },
    scale,
  };
}
