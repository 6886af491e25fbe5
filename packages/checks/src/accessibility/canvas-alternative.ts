import { defineCheck } from '../check';

export const canvasAlternative = defineCheck({
  id: 'canvas-alternative',
  category: 'accessibility',
  finds:
    'A canvas with no name and no fallback content. Not a tiny one, or one that is hidden from screen readers or takes no pointer.',
  fix: 'Give it role="img" and an aria-label that says what it shows, or aria-hidden="true" if it is decoration.',
  source: 'WCAG 2.2, 1.1.1 Non-text Content',
  needs: ['bareCanvases'],
  judge: ({ bareCanvases }) =>
    bareCanvases.map((element) => ({
      severity: 'warning',
      message: 'The canvas has no text alternative.',
      element,
    })),
});
