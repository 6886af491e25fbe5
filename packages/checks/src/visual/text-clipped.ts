import type { Cut, TextRun } from '@peek/protocol/capture';
import { defineCheck, type Fault } from '../check';
import { isReadable } from '../is-readable';
import { HIDDEN_SHARE } from '../thresholds';

const INTENTS = {
  ellipsis: 'with an ellipsis',
  'line-clamp': 'by a line clamp',
  'single-line': 'to its first line',
  fade: 'with a fade',
  collapsed: 'until a button expands it',
};

export const textClipped = defineCheck({
  id: 'text-clipped',
  category: 'visual',
  finds:
    'Text that its own box, an ancestor or the edge of the window cuts off. A deliberate ellipsis, line clamp, fade or "Show more" is `info`. Not scrollable boxes, carousels or visually hidden text.',
  fix: 'Let the box grow or the text wrap (min-height, no fixed width or nowrap), or make the box scroll.',
  source: 'WCAG 2.2 SC 1.4.4, ACT 59br37',
  needs: ['texts'],
  judge: ({ texts }) =>
    texts.flatMap((run) => {
      const cut = run.cuts?.find(({ intent }) => !intent) ?? run.cuts?.[0];
      return cut && (run.incidental === 'disabled' || isReadable(run)) ? [fault(run, cut)] : [];
    }),
});

function fault({ element, text }: TextRun, { axis, by, pixels, share, intent }: Cut): Fault {
  const hiddenPercent = Math.max(1, Math.round(share * 100));
  const direction = axis === 'x' ? 'horizontally' : 'vertically';
  const shared = {
    element,
    text,
    evidence: { hiddenPercent, overflowPx: Math.round(pixels), ...(!by && { clippedBy: 'viewport' }) },
    related: by && { clippedBy: by },
    like: `${element.shape} ${by?.shape} ${axis}`,
    weight: share,
  };
  if (intent) {
    return {
      ...shared,
      severity: 'info',
      message: `Text is shortened ${INTENTS[intent]}.`,
      fix: 'If that is meant, make sure that the whole text can be reached some other way.',
    };
  }
  return {
    ...shared,
    severity: share >= HIDDEN_SHARE.clippedError ? 'error' : 'warning',
    message: `Text is cut off ${direction}: ${hiddenPercent}% of it is hidden.`,
  };
}
