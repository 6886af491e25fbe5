import type { ImageFacts } from '@peek/protocol/capture';
import type { Survey } from './survey';

const URL_CHARS = 2_000;

export function gatherImages(survey: Survey): ImageFacts[] {
  return survey
    .shown<HTMLImageElement>('img')
    .filter((image) => (image.currentSrc || image.getAttribute('src')) && !isTrackingPixel(image))
    .map((image) => ({
      element: survey.capture(image),
      url: (image.currentSrc || image.src).slice(0, URL_CHARS).replace(/#.*/, ''),
      broken: image.complete && image.naturalWidth === 0,
      pending: !image.complete,
      reservesSpace: reservesSpace(image),
    }));
}

function isTrackingPixel(image: HTMLImageElement): boolean {
  return ['width', 'height'].every((side) => /^[01]$/.test(image.getAttribute(side) ?? ''));
}

/** The typed map keeps `auto`, which `getComputedStyle` turns into pixels. */
function reservesSpace(image: HTMLImageElement): boolean {
  if (image.hasAttribute('width') && image.hasAttribute('height')) return true;
  const styles = image.computedStyleMap();
  const read = (property: string): string => String(styles.get(property));
  if (/absolute|fixed/.test(read('position')) || read('height') !== 'auto') return true;
  return read('aspect-ratio') !== 'auto' && read('width') !== 'auto';
}
