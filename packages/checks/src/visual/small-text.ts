import { defineCheck } from '../check';
import { isReadable } from '../is-readable';
import { MIN_FONT_PIXELS } from '../thresholds';

export const smallText = defineCheck({
  id: 'small-text',
  category: 'visual',
  finds: `Text under ${MIN_FONT_PIXELS}px. Not subscripts, superscripts, icons or hidden text.`,
  fix: `Use a font size of at least ${MIN_FONT_PIXELS}px.`,
  source: 'Lighthouse, legible font sizes',
  needs: ['texts'],
  judge: ({ texts }) =>
    texts
      .filter((run) => run.fontSize < MIN_FONT_PIXELS && !run.isScript && isReadable(run))
      .map(({ element, text, fontSize }) => ({
        severity: 'warning',
        message: `Text is ${fontSize}px, under ${MIN_FONT_PIXELS}px.`,
        element,
        text,
        evidence: { fontSize },
        weight: -fontSize,
      })),
});
