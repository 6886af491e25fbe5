import { clip } from '@peek/protocol/text';
import { defineCheck } from '../check';

export const duplicateId = defineCheck({
  id: 'duplicate-id',
  category: 'accessibility',
  finds: 'An id that several elements of one document or shadow root share. Not ids inside SVG graphics.',
  fix: 'Give each element its own id: labels, ARIA references and links reach only the first.',
  source: 'HTML, the id attribute',
  needs: ['ids'],
  judge: ({ ids }) =>
    ids.duplicates.map(({ id, element, count }) => ({
      severity: 'warning',
      message: `${count} elements have the id "${clip(id, 60)}".`,
      element,
      evidence: { id, elements: count },
      like: id.replace(/\d+/g, ''),
    })),
});
