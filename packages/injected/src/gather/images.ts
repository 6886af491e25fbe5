import type { CapturedElement, ImageFacts } from '@peek/protocol/capture';
import type { Survey } from './survey';

const MIN_CANVAS_PX = 24;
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

export function gatherBareCanvases(survey: Survey): CapturedElement[] {
  const isTold = (canvas: Element) =>
    canvas.textContent?.trim() ||
    canvas.childElementCount > 0 ||
    canvas.matches('[title], [role=presentation], [role=none]') ||
    canvas.closest('[aria-hidden=true], [inert], a, button, figure:has(figcaption)') ||
    [canvas, canvas.parentElement].some((each) => each?.matches('[aria-label], [aria-labelledby]'));
  return survey
    .shown('canvas')
    .filter((canvas) => !isTold(canvas) && Math.min(canvas.clientWidth, canvas.clientHeight) >= MIN_CANVAS_PX)
    .filter((canvas) => getComputedStyle(canvas).pointerEvents !== 'none')
    .map((canvas) => survey.capture(canvas));
}
