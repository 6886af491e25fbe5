import { defineCheck } from '../check';

export const offscreenOverflow = defineCheck({
  id: 'offscreen-overflow',
  category: 'visual',
  finds:
    'The element that makes the page scroll sideways. Not its descendants, nor off-canvas menus that cause no scroll.',
  fix: 'Give it max-width: 100%, let it wrap, or put it in a box with overflow-x: auto.',
  source: 'WCAG 2.2 SC 1.4.10',
  needs: ['overflow'],
  judge: ({ overflow: { viewportWidth, scrollWidth, culprits } }) =>
    culprits.map(({ element, pixels }) => ({
      severity: 'error',
      message: `It reaches ${pixels}px beyond the viewport, so the page scrolls sideways.`,
      element,
      evidence: { overflowPx: pixels, viewportWidth, scrollWidth },
      like: element.shape,
      weight: pixels,
    })),
});
