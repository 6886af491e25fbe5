import { plural } from '@peek/protocol/text';
import { defineCheck, type Fault } from '../check';
import { isReadable } from '../is-readable';
import { HIDDEN_SHARE } from '../thresholds';

export const overlap = defineCheck({
  id: 'overlap',
  category: 'visual',
  finds:
    'Text that another element, or other text, is painted over. Not content behind an open dialog, menu or tooltip, nor text that scrolls out from under a fixed bar.',
  fix: 'Move or resize the element in evidence.coveredBy, or leave room for it.',
  source: 'WCAG 2.2 failures F69 and F104',
  needs: ['paint'],
  judge({ paint }, { skip }) {
    for (const [reason, count] of Object.entries(paint.unseen)) skip(`${plural(count, 'text')}: ${reason}`);
    return paint.texts.flatMap(({ runs: [run], cover }): Fault[] => {
      if (!run || !cover || !isReadable(run) || cover.share < HIDDEN_SHARE.overlap) return [];
      const hiddenPercent = Math.round(cover.share * 100);
      return [
        {
          severity: cover.share >= HIDDEN_SHARE.overlapError ? 'error' : 'warning',
          message: `${cover.paints === 'text' ? 'Other text runs over' : 'Another element covers'} ${hiddenPercent}% of this text.`,
          element: run.element,
          text: run.text,
          evidence: { hiddenPercent },
          related: { coveredBy: cover.element },
          like: `${run.element.shape} ${cover.element.shape}`,
          weight: cover.share,
        },
      ];
    });
  },
});
