import { PeekError } from '@peek/protocol/errors';
import { PNG } from 'pngjs';
import { pngSize } from './png-size';
import { MAX_PICTURE } from './screenshot';

export function decodePng(png: Buffer): PNG {
  try {
    const { width, height } = pngSize(png);
    if (width * height <= MAX_PICTURE.pixels) return PNG.sync.read(png);
  } catch {
    // pngjs says only where its parser stopped.
  }
  throw new PeekError(
    'invalid_image',
    `That is not a whole PNG of at most ${MAX_PICTURE.pixels / 1e6} million pixels.`,
    'Give a file that take_screenshot wrote, or convert the picture to PNG.',
  );
}
