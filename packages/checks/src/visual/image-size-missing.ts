import { clip } from '@peek/protocol/text';
import { defineCheck } from '../check';

export const imageSizeMissing = defineCheck({
  id: 'image-size-missing',
  category: 'visual',
  finds:
    'An `<img>` whose size is set neither by attributes nor by CSS, so that the layout shifts when it arrives. Not images outside the flow.',
  fix: 'Give it width and height attributes, or an aspect-ratio in CSS.',
  source: 'web.dev, Optimize Cumulative Layout Shift',
  needs: ['images'],
  judge: ({ images }) =>
    images
      .filter(({ reservesSpace }) => !reservesSpace)
      .map(({ element, url }) => ({
        severity: 'warning',
        message: 'The image has no set size, so the layout shifts when it loads.',
        element,
        evidence: { url: clip(url, 200) },
      })),
});
