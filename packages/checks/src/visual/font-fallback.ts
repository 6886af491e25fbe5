import { clip, plural } from '@peek/protocol/text';
import { defineCheck, type Fault } from '../check';

export const fontFallback = defineCheck({
  id: 'font-fallback',
  category: 'visual',
  finds:
    'A declared web font that did not load, and how many elements fell back. Not fonts that nothing uses, nor fonts that a recording merely lacks.',
  fix: 'Correct the src of its @font-face rule, or serve the file (with CORS headers if from another origin).',
  source: 'CSS Fonts 4, font loading',
  needs: ['fonts'],
  judge: ({ fonts }, { skip }) =>
    fonts.flatMap(({ family, urls, element, users, unrecorded }): Fault[] => {
      if (users === 0) return [];
      if (unrecorded) {
        skip('The recording lacks a font file, so whether it loaded is not known.');
        return [];
      }
      return [
        {
          severity: 'warning',
          message: `The web font "${clip(family, 60)}" did not load, so ${plural(users, 'element')} fell back to another.`,
          element,
          evidence: { family, elements: users, url: urls[0] && clip(urls[0], 200) },
          like: family,
          weight: users,
        },
      ];
    }),
});
